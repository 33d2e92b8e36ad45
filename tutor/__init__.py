"""Conquian Tutor. The public Python API is `tutor.engine.__all__`; the rest is private."""

import os

# NumPy only filters masks here, and a BLAS thread pool slows its import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
