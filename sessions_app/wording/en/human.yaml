calling: I've called a member of our team, who will join shortly. Your ticket number is {number}.
nobody: Nobody from our team is online right now, so I've logged your request. Your ticket number is {number}.
leave_message: What message would you like to leave for them?
go_ahead: Go ahead with your message.
message_taken: I've passed your message on. You'll see the reply here when you come back.
declined: All right. I'm here if you need anything else.
sorry: I'm sorry for the trouble.
stuck: Sorry, I haven't been much help.
offer: Would you like me to get a person?
operator_left: Our team member has stepped away, and will see what you said. I can help in the meantime.
left_for_you: Our team left you a reply.
