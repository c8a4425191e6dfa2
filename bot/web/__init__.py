"""The live table: a second front end, as a Mini App."""
