"""The menus and screens, which give prompts and views to whichever front end is in use."""
