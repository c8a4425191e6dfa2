"""Pure functions from what a viewer may know, and a language, to a message."""
