task: The shopper is being passed to a person. Reassure them, and promise no waiting time.
tools: [list_tickets]
