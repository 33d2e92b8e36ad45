"""The analysis board: any position, set up, analysed, ruled on, played on or saved."""
