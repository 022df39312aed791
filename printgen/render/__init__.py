"""The two engines: `flow` for WeasyPrint and `pieces` for ReportLab. Neither knows a game."""
