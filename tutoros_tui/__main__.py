from tutoros_tui.cli import main

main()
