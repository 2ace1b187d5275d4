"""One module a command, each with `run(options)`, imported only when it is called."""
