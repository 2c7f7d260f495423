"""`python -m games` is the `mano-a-mano` command."""

from games.cli import main

raise SystemExit(main())
