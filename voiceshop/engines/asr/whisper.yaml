# joiner: what Whisper writes before a word.
# tokens_per_second: more than the fastest talker makes, so that text past it is a loop.
# invented: lines from the video subtitles that Whisper was trained on, which it writes when it hears no words.
zh:
  joiner: ""
  tokens_per_second: 16
  invented:
    - 字幕(由|by|提供|制作|志愿者|组|:)
    - (谢谢|感谢|多谢)(大家|您|你)?的?(观看|收看|收听)
    - 点赞.{0,4}(订阅|转发)
    - 订阅.{0,6}(频道|转发)
    - 明镜.{0,3}点点
    - 独播剧场
    - amara\.org
en:
  joiner: " "
  tokens_per_second: 10
  invented:
    - thank(s| you)( so much| very much)? for (watching|listening)
    - (like and|please) subscribe
    - subscribe to (my|our|the) channel
    - (subtitles|captions|transcribed) by
    - see you in the next (video|one)
    - amara\.org
    - ^\W*you\W*$
