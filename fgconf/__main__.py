from fgconf.app.cli import main

raise SystemExit(main())
