"""The commands. Each is a module with ``run(arguments)``, imported only when it is called."""
