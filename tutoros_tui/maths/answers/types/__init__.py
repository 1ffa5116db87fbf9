"""One module to a type of answer. Each names its class `TYPE`, and a lesson names the module."""
