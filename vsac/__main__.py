from vsac.cli import main

main()
