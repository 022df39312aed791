paper: a4
