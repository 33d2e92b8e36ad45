import pytest

# Pytest shows the values in a failed assert only in test files and in the modules named to it.
pytest.register_assert_rewrite("tools.audit.checker", "tools.audit.claims")
