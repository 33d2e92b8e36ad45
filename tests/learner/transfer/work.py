def finished(work):
    """The result of an export, an import or the reading of a file."""
    try:
        while True:
            assert 0 <= next(work) <= 1
    except StopIteration as end:
        return end.value
