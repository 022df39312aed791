# What the editor says when it runs on the website.
website:
  description: Print a whole game night for your children, with their own heroes, a story and a map.
  fetching: Fetching your game nights…
  waiting: Getting ready… The first visit takes a little longer.
  failed: >-
    printgen could not start. Check the connection and reload. If that doesn't help, update your browser or leave private
    browsing, and allow this site to store data. The ready-made kits below work in any browser.
  gallery: Or print one as it is
  gallery_lead: These PDFs are ready now, with ready-made heroes. You need only scissors, pencils and a few dice.
  licences: Licences
  downloaded: Your PDF is downloaded
  no_table: This address holds no table, or only a part of one. Scan the code again, or roll a real die.
  grown_up:
    title: The grown-up's pages
    lead: The storybook, the rules and the tables are not in the PDF. They print from a page of their own.
    open: Open them to print
    also: And the grown-up's pages
    none: This week has no new pages for the grown-up.
    back: Back
    print: Print
    advice: Print at 100%, with the browser's headers and footers turned off.
  storybook:
    open: Read the story on screen
    open_for_table: Read table {n}'s story on screen
    next: On we go
    none: This game night has no story yet. Choose one in the Story step.
  keeping:
    title: Keep your heroes safe
    lead: They are stored only in this browser, and browsers sometimes tidy up. A backup brings them back, here or on any other device.
    save: Save a backup
    made: The backup is in your downloads.
    nothing: There is nothing to back up yet.
    restore: Open a backup
    restoring: Opening the backup…
    restored: The backup's game nights are at the top of this page.
    differs: Some game nights in the backup differ from those in this browser. Which would you like?
    keep_both: Keep both
    only_backup: Keep only the backup
    sure: Delete all the game nights in this browser, and use only the backup's?
    broken: That file is damaged, or is not a zip. Nothing was changed. Choose the backup that you saved, or an older one.
    no_nights: That zip has no game nights in it. Nothing was changed.
    too_big: A backup may hold up to {most} MB, in {n} files. Nothing was changed. Zip only the game nights and their pictures.
    failed: That didn't work. Reload the page, and try again.
    full: This browser has no room left, so that change was not made. Save a backup, free some space on this device, and try again.
    full_download: It is downloaded, but this browser has no room left to remember that. Free some space on this device, then download it again.

# These take the place of the lines with the same keys.
on_the_website:
  offline: printgen is starting again. Your changes are waiting safely in this browser. If this stays, reload the page.
  home:
    lead: A name or two and a world, then print. No name or photo leaves this device.
    folder: These are stored in this browser.
    none: Whatever you make will be here next time.
  photo:
    lost: “{file}” didn't get through. Please choose it again.
  print:
    phones:
      lead: The QR codes of tables already open a roller. For each game's own dice too, put the phone pages on any website, and type its address here.

problems:
  said:
    not_a_picture_here: This browser can't read “{file}” as a picture. Save it as a JPEG or a PNG, or take a screenshot of it, and choose that.
