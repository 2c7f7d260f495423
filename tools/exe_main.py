"""Where the built program starts."""

import sys

from games import cli
from games.online.client.host import FROZEN_FLAG

if sys.argv[1:2] == [FROZEN_FLAG]:
    from games.serving import serve_for_parent

    serve_for_parent(sys.argv[2], int(sys.argv[3]), *sys.argv[4:])
else:
    sys.exit(cli.main())
