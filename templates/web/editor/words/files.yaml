# What the editor says about a file that was brought to it, by each problem's code.
problems:
  said:
    not_a_list: This file can't be read as a list. Save it as .xlsx or .csv, and bring it again.
    several_lists: The file has several lists, and only “{title}” was read. Keep each list in a file of its own.
    no_rows: There is nothing here to print yet. Add some rows.
    no_names: It isn't clear which column has the names. Write “Name” above it in your file, and bring the file again.
    no_heading: The list has no headings, so its first name was taken to be “{first}”.
    heading_slip: The column “{heading}” can't be read. Call it “{near}” in your file, and bring the file again.
    two_columns: Two columns are headed “{heading}”. Keep one of them, and bring the file again.
    columns_left_out: "These columns aren't printed: {headings}."
    columns_joined: Several columns were joined to make each result. Delete from your file any that shouldn't print.
    row_left_out: The row “{row}” was left out.
    row_unnamed: A row has no name. Give it one in your file, and bring the file again.
    row_unnumbered: A row has no number, though others have. Number it in your file, and bring the file again.
    faces_twice: Two rows are numbered {faces}. Change one in your file, and bring the file again.
    lines_joined: Lines with no number were joined to the row above them.
    child_twice: "{name} is in the list twice, and gets two sheets. If they are two children, add an initial."
    cell_left_out: “{text}” in the column “{heading}” can't be used, so it was left out.
    cell_unheaded: “{text}” is in a column with no heading. Give it one in your file, and bring the file again.
    cell_error: Cell {cell} has a formula with no result. Type its text in your file, and bring the file again.
    cell_date: Your spreadsheet made a date of cell {cell}, and it prints as {text}.
    range_dated: Your spreadsheet made the date “{date}” of a range. It was read as {faces}.
    hidden_cells: What is hidden in your spreadsheet isn't printed.
    pasted_picture: A picture that is pasted into your spreadsheet was left out.
    markup: “{text}” prints just as it is typed. Delete it from your file if it shouldn't.
    die_replaced: Hardly anybody has a {typed}, so this table is rolled on a {die}, at the same odds.
    odds_rounded: No die has enough faces for these odds, so they were rounded.
    picture_blank: "Nothing can be seen in “{file}”: it is all white or all black. Choose another picture."
    picture_colours: Some colours of “{file}” may print black. Save it as a PNG, and choose that.
    picture_words: The words in “{file}” can't be printed. Save it as a PNG, and choose that.
    surnames_left_out: Surnames are left out, so “{name}” is called “{given}”. If that is wrong, give the first names a column of their own.
