"""What has a true size: cards, board, tokens and paper dice, placed on sheets and drawn by ReportLab."""
