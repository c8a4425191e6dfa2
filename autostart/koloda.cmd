@echo off
rem Runs Koloda from the folder above this one. docs/hosting.md says how to have Windows start it.
cd /d "%~dp0.."
uv run koloda
rem The window stays open, so that the reason for a stop can be read.
pause
