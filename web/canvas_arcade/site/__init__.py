"""Makes the files of a site from an app, and puts them in place."""
