# Phrases, parted by commas; (a|b|) is a choice. An utterance counts only if it is made of these and nothing else.
# A kind's own section overrides "any". Each of its actions agrees inside a "do" frame and refuses inside a "do_not".
frames:
  do: (let's|you can|you may|i want to|i'd like to|i would like to|i'll|i will|go ahead and|) _
  do_not: (don't|do not|i don't want to|i do not want to|let's not|i won't|no need to|i'd rather not|never) _
any:
  actions: proceed, continue, go ahead, go ahead with (it|that|this), do (it|that|so), go for it, submit (it|that|), go through with it, process it
  agree: |
    (sure|yeah|yes|ok|okay) why not, (yes|yeah|yep) (that's it|that's the one|it is|i would|i will|i am|you can|you may), (ok|okay|yes|yeah|sure) go, that'll do, sure do, (i'm|i am) (happy with (that|it)|ready), (that|it) is (correct|right), (that|it) all (looks|sounds) (good|right), fine with me, that (would|will) be (great|fine), i said yes, sounds like a plan, (that's|that is) what i want
    yes, yeah, yea, yep, yup, yah, ya, yeh, yas, yess, yse, aye, y, ok, okay, okey, okie, o k, okey dokey, alright, all right, alrighty, sure, sure thing, for sure
    absolutely, definitely, certainly, of course, indeed, affirmative, exactly, correct, perfect, great, fine, good, excellent, very well, by all means, you bet
    (i|) (confirm|comfirm|confrim|conform|agree|accept|approve), confirm (it|that|this), confirmed, agreed, approved, i do, please do, i'm sure, i am sure
    (that's|that is|it's all|that's all|all|everything is|everything's) (right|correct), (that's|that is) (fine|good|great|perfect), all good, good to go
    (that|it|everything|all|) (sounds|looks|seems) (good|great|ok|okay|right|fine|perfect|correct) (to me|), (that|) works for me, that works, fine by me, no problem, let's go, go on, make it so
  refuse: |
    no, nope, nah, n, no way, negative, not (now|yet|today|really|right now|this time|at all|anymore), never mind, nevermind, forget (it|that|about it), stop, abort
    don't, do not, i don't, (don't|do not|i don't|i do not) (confirm|agree|accept), (absolutely|definitely|certainly|of course) not, i'd rather not, (i'll|) pass, decline
    (i|i've|i have) changed my mind, (that's|that is|) (wrong|incorrect|not right|not correct), maybe (later|next time|another time), i don't want (it|that|this|them) (anymore|), scratch that, leave it
  doubt: |
    maybe, perhaps, probably, possibly, i guess (so|), i think (so|), i suppose (so|), (i'm|i am|) not sure, i don't know, dunno, whatever, yeah right, i see, got it
    wait, hold on, hang on, (one|a|just a|wait a|give me a) (second|sec|moment|minute), (let me|i'll|i need to) (think|see|check|confirm) (about it|), later
    (i'm|i am) (good|fine|ok|okay|alright), (it's|that's) (ok|okay|alright|all right), it's fine, please confirm or cancel, yes or no, (just|) to confirm
  filler: right, cool, awesome, nice, lovely, brilliant, wonderful, fantastic, asap, please, pls, plz, thanks, thank you, thanks a lot, thank you (very|so) much, thx, cheers, now, right now, right away, then, for me, oh, ah, sir, ma'am, mate, mhm, mm, mm hm, mm hmm, uh huh, 👍, 👌, ✅
  lead: um, uh, er, hm, hmm, well, so, and, just, actually
  excuse: (it's|that's|) too (expensive|much|pricey), sorry
order:
  actions: |
    (place|submit|confirm|complete|finalize|finalise) (the|my|this|that|) order, (place|order|buy|book|purchase|take|get|ship|send) (it|them|that|this|those|these)
    order, purchase, book, buy, order now, pay, (book|issue) (the|my) (ticket|tickets|flight), (go ahead|proceed) with (the|my) (order|purchase|booking), confirm (the|my|) (purchase|booking), put it through
  agree: deal, it's a deal, sold, i want (it|them)
  refuse: cancel (it|that|this|the order|my order|order|)
  # Alone, these ask for the read-back; they agree only beside a yes.
  filler: (let's|) (check out|checkout)
  # Alone, these may be the end of our own question, or the start of another request.
  lead: order, purchase, book
cancel:
  actions: cancel (it|that|this|them|), cancel (the|my|this|that|) (order|booking|ticket|flight), (confirm|proceed with|go ahead with) (the|) (cancellation|cancelation)
  agree: i want it (cancelled|canceled)
  refuse: (i'll|i want to|) keep (it|them|the order|my order), i still want (it|them)
  # These may mean the goods or the cancelling.
  doubt: i don't want (it|that|this|them) (anymore|), cancel that
change:
  actions: (change|update|switch|rebook|move) (it|that), (change|update) (the|my) (address|order|flight|booking|ticket), (make|confirm|apply|go ahead with|proceed with) (the|that|) change
  refuse: cancel (it|that|the change|), (keep|leave) it (as it is|as is|the same|)
refund:
  actions: |
    (refund|return) (it|that|this|them|the order|my order), refund (me|), send (it|them) back
    (request|submit|confirm|process|start|file|go ahead with|proceed with) (the|a|my|) (refund|return|request|refund request)
  agree: i want (a|the|my) refund
  refuse: (i'll|i want to|) keep (it|them), cancel (the|my) (refund|request|return)
  doubt: i don't want (it|that|this|them) (anymore|), cancel (it|that|)
harmless:
  agree: mhm, mm hm, mm hmm, uh huh, right, please, why not, i guess (so|), i think so, i suppose so, i would, i am, it is, show me, tell me, (that would|that'd) be (great|good|nice), 👍, 👌
  refuse: (i'm|i am) (good|fine), uh uh, nothing (else|), that's all, no need, i don't think so, cancel
