"""Where a packaged build starts. It is also the only Python that its child processes have."""

import os
import runpy
import sys
from multiprocessing import freeze_support

# A Windows program that was started by a double click has no standard streams.
has_console = sys.stderr is not None
for number, name in enumerate(("stdin", "stdout", "stderr")):
    if getattr(sys, name) is None:
        nowhere = open(os.devnull, "r+", encoding="utf-8")  # noqa: PTH123, SIM115
        os.dup2(nowhere.fileno(), number)
        setattr(sys, name, nowhere)

freeze_support()
if sys.argv[1:3] == ["-P", "-m"]:
    del sys.argv[:3]
    runpy.run_module(sys.argv[0], run_name="__main__")
else:
    import main

    main.main(main.print_error if has_console else main.show_error)
