"""A worker for tests, whose jobs are Python expressions."""

import os
import time
from contextlib import contextmanager


@contextmanager
def evaluator():
    yield lambda job: eval(job, {"os": os, "time": time})
