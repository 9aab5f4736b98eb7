"""What each release stored, in a folder named after its commit. Add folders, and never change one."""
