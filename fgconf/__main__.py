from fgconf.cli import main

raise SystemExit(main())
