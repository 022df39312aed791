# How spreadsheets shorten the months, in English, German, Spanish and French (model-translated).
january: jan, jän, ene, janv
february: feb, févr
march: mar, mär, mrz, märz, mars
april: apr, abr, avr
may: may, mai
june: jun, juni, juin
july: jul, juli, juil
august: aug, ago, août
september: sep, sept
october: oct, okt
november: nov
december: dec, dez, dic, déc
