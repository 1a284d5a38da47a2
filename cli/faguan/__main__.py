from faguan.main import main

raise SystemExit(main())
