"""`python -m leastcost` is the command line that the package carries."""

import subprocess
import sys

from .runner.errors import LeastcostError
from .runner.node import command_line

try:
    sys.exit(subprocess.call([*command_line(), *sys.argv[1:]]))
except LeastcostError as error:
    sys.exit(str(error))
except KeyboardInterrupt:
    sys.exit(130)
