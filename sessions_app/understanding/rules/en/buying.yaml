# Regular expressions over folded text.
needs_time: \b(?:think about|(?:me|i'll|to) (?:think|see|check)|wait|hold on|hang on|second|sec|moment|minute|later)\b
about_the_action: \b(?:confirm|order|go ahead|proceed|submit)
placed_yet: '\b(?:did|has|have|is|was)\b.{0,20}\b(?:placed?|go(?:ne)? through|ordered|confirmed)\b'
no_person: '\b(?:no need (?:for|to)|don''t (?:need|want|call|transfer))\b.{0,20}\b(?:human|person|agent|operator)\b'
