"""An author's file in the real app. It is read again on each save, and touches no learner's progress."""
