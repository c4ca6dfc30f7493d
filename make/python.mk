list-api-python: library
	$(RUN_PYTHON) tests/promises/list_python.py
