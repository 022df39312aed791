# The wording of the certificate. An adventure's own reward takes the place of the title.
title: Hip, hip, hooray!
icon: ⭐
side_icon: 🎉
cheer: Three cheers for
deed: for being brave, clever and kind in “{title}”.
untitled_deed: for being brave, clever and kind.
date: Date
signed: Signed by the storyteller
