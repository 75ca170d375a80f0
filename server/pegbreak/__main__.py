from pegbreak.cli import main

main()
