# What this language calls itself. Neither entry is ever taken from another language.
name: English
# With yes, the tests require every entry, and validation
# wants this language in every text of a lesson that has it in one.
complete: yes
# Common words that no other language here has. They tell the language of an author's bare string.
own-words: the this that is are you your and of with to it in at from can what which take meld discard pass card run set
