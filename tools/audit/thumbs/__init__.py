"""Each strategy lesson's rule of thumb as code. `tools.audit.rules_of_thumb` measures them."""
