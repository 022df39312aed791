"""What has a true size, placed on sheets and drawn by ReportLab."""
