task: The shop needs one more detail. Ask the draft's question, with all of its choices, and ask nothing else.
rewords_question: true
