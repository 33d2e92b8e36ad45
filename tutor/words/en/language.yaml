# What this language calls itself. Neither entry is ever taken from another language.
name: English
# With yes, the tests require every entry, and validation
# wants this language in every text of a lesson that has it in one.
complete: yes
