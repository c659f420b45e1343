from exil_widgets.cli import main

main(prog_name="exil")
