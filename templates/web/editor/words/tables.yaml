# What the editor says on the Tables step.
tables:
  lead: Roll a die to find out what happens. Each table is printed with a code for a phone.
  new: New table
  new_name: What do we find?
  new_rows: [A shiny key, A sleepy cat, A big surprise]
  name: Name of the table
  die: Which die?
  rows: What does each roll bring?
  rows_hint: Each row is as likely as the next, until you press + or −. The numbers look after themselves.
  row: What {faces} brings
  new_row: Add another row
  likelier: Make {faces} more likely
  rarer: Make {faces} less likely
  odds: The odds
  percent: "{n}%"
  make_equal: Make the rows equally likely
  empty_row: This row has no words, so it prints as a blank. Type something, or press ×.
  about_dice:
    2d6: Roll two dice and add them up. Totals near 7 come up most often.
    d66: Roll two ordinary dice. The first is the tens, and the second is the ones.
    d100: Roll two ten-sided dice. The first is the tens, and the second is the ones.
  bigger_die: That needs more faces, so the table is now rolled on a {die}.
  mend_here: Press “Make the rows equally likely” to number them afresh.
  mend_in_file: Put that right in your spreadsheet, then press “Bring a newer spreadsheet”.
  too_fine: These odds need {n} faces. Choose a bigger die, or press “Make the rows equally likely” first.
  from_file: These rows come from {file}. Change them there, then reload this page.
  fixed_rows: These rows are numbered by hand in the file, and can be changed only there.
  fixed_numbers: This table is rolled with {dice}. You can change its words here.
  too_few_faces: That die has too few faces for {n} rows. Take some away first.
  too_many_rows: A table has at most {most} rows.
  last_row: A table needs at least one row.
  remove: Take this table away
