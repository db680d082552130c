"""The files that users write beside their calls: configuration, reviews and outcomes.

A malformed one raises `CallauditError` with its name, the line and the cause. Importing this loads pydantic, so
import it only when there is a file to read.
"""

from generator.user_files.config import load_config
from generator.user_files.outcomes import load_outcomes
from generator.user_files.reviews import load_reviews

__all__ = ["load_config", "load_outcomes", "load_reviews"]
