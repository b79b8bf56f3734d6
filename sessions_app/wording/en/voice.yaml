again: Sorry, I didn't catch that. Could you say it again?
slow: Sorry, that is taking too long. Please try again.
busy: All our voice lines are busy just now. You can type instead, or try speaking again in a moment.
