# What this language calls itself. Neither entry is ever taken from another language.
name: English
# With yes, the tests require every entry, and validation
# wants this language in every text of a lesson that has it in one.
complete: yes
# Matches an option that refers to the others, in lower case and without accents. Its `choice` is not shuffled.
other-options: |
  \b(above|foregoing|aforementioned)\W*($|\s(are|is)\b)
  | \b(all|none|both|neither|either|any|each|one|some|two|three)\s of\s (the\s (above|below|following|others|previous|preceding)|these|those|them)\b
  | \b(previous|preceding|other|these|those|above|all|both|neither)\s (answers?|options?|choices?)\b
  | ^(all|none|both|neither|either|any|other|something\s else)(\s (one|two|three|four))?(\s (are|is)\s (right|correct|true|wrong|false))?$
  | ^(only\s)?the\s (first|last)\s (two|three)$
  | ^((both|only|neither|either|options?|answers?)\s)*\(?[a-d1-4]\)?(,\s \(?[a-d1-4]\)?)*,?\s (and|or|nor|&)\s \(?[b-d2-4]\)?(\s (only|are\s \w+))?$
