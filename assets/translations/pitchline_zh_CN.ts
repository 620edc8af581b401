<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>pitchline</name>
    <message>
      <location filename="../../tutor/audio/capture.py" />
      <source>The microphone “{name}” can't be opened. Close other programs that use it, or choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/devices.py" />
      <source>The sound library PortAudio is missing. Install it (libportaudio2 on Debian and Ubuntu) and start again. You can still open a recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/devices.py" />
      <source>The microphone “{name}” is not connected. Plug it in, or choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/devices.py" />
      <source>No microphone was found. Plug one in and try again, or open a recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/faults.py" />
      <source>The microphone gave no signal at all. Unmute it, and allow Pitchline to use it in the system's privacy settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/faults.py" />
      <source>The recording is too loud, and distorted. Move back a little, or turn the microphone down.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/faults.py" />
      <source>Parts of your voice were cut out, probably by noise suppression. Turn it off in the system's sound settings, or speak closer to the microphone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” is cut short. Copy or export the recording again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” holds no sound. Record it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” is damaged, cut short or not a recording. Save it again as WAV, FLAC, MP3, OGG or M4A.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” is longer than {minutes} minutes. Split it into shorter recordings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/audio/playback.py" />
      <source>No speakers or headphones were found. Connect some and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/downloads.py" />
      <source>{url} is larger than it should be. Try another source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/downloads.py" />
      <source>{url} could not be downloaded ({reason}). Check the connection and try again, or choose another source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/listener.py" />
      <source>The text has no words to read. Type or choose an English text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/listener.py" />
      <source>No speech was heard. Check the microphone and read the text aloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/listener.py" />
      <source>No voice was heard. Read the text aloud, not in a whisper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/listener.py" />
      <source>There is too much noise to follow the reading. Move closer to the microphone, or somewhere quieter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/listener.py" />
      <source>That doesn't sound like this text. Check that it is the right one, and read it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/listener.py" />
      <source>The word boundaries don't fit this recording. Set them again, in order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/scores.py" />
      <source>incomplete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/scores.py" />
      <source>natural</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/scores.py" />
      <source>clear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/scores.py" />
      <source>uneven</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/scores.py" />
      <source>halting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/voice_files.py" />
      <source>{url} is not the file that Pitchline expects. Try again, or choose another source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/voice_files.py" />
      <source>{folder} has no intact {name}. Copy it there from {url}, or choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/english/voices.py" />
      <source>The sentence that begins “{start}” is too long for the synthetic voices. Split it into sentences of under 70 words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It dips like a third tone. Hold it high and level, like a sung note.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It falls. Hold it high and level to the very end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It starts too low. Start near the top of your voice and stay there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>Hold it high and level, like a sung note.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>The range is too narrow. Rise clearly, as in asking “What?”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It falls instead of rising. Start in the middle of your voice and go up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It dips like a third tone. Rise straight away, without going down first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It rises too late. Begin to rise early in the syllable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It starts too low. Start in the middle of your voice and go up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>Rise steadily from the middle of your voice to the top.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It rises too soon. Go down to the bottom of your voice and stay there a moment.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It starts too high, like a fourth tone. Start low and stay low.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It is too high. Go down to the bottom of your voice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>Keep it at the bottom of your voice for longer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>The range is too narrow. Drop sharply, as in a firm “No!”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It dips like a third tone. Start high and fall, without coming back up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It rises instead of falling. Start at the top of your voice and drop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It starts too low. Start at the top of your voice, then drop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It doesn’t fall far enough. Drop all the way to the bottom of your voice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>Fall at once, from the top of your voice to the bottom.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It has a full tone of its own. Make it short and light.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/advice.py" />
      <source>It goes up and then down, which no tone does. Follow the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/characters.py" />
      <source>This character has more than one reading here, and each counts as right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/grade.py" />
      <source>This syllable was not heard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/grade.py" />
      <source>A neutral tone takes its pitch from the syllable before, so alone it cannot be judged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing.py" />
      <source>No speech was heard. Speak up, or move closer to the microphone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing.py" />
      <source>The background is as loud as your voice. Move closer or find a quieter place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing.py" />
      <source>No pitch was heard. Say it aloud, not in a whisper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing.py" />
      <source>That did not sound like this text. Say just what is shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/lexicon.py" />
      <source>The dictionary has no reading for “{character}”. Write it in pinyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/neutral.py" />
      <source>This syllable may be light (neutral) or keep its full tone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/neutral.py" />
      <source>The second half of a doubled verb is light (neutral).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/neutral.py" />
      <source>In speech, the second half of a doubled adjective may take the first tone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/notation.py" />
      <source>“{word}” is not pinyin. Write characters, pinyin with tone marks or the numbers 1 to 5 (nǐ hǎo, ni3 hao3), or zhuyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/notation.py" />
      <source>“{word}” is not zhuyin. Check its letters and tone marks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/numerals.py" />
      <source>“{number}” can be read in several ways. Write it in characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/sandhi.py" />
      <source>Written 3, said 2, because a third tone follows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/sandhi.py" />
      <source>Written 3, said 2 or 3: it depends on how you group the third tones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>The text is over {limit} characters long. Divide it into shorter ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>“{symbol}” can't be read as Mandarin. Write it in characters or pinyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>There is nothing to say in this text. Write characters, pinyin or zhuyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>“{word}” is not pinyin with tones. Write characters, or pinyin such as nǐ hǎo or ni3 hao3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>The reading of “{text}” must be in pinyin or zhuyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>The reading “{reading}” does not fit “{text}”: it needs one syllable for each character.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>“{text}” has {count} syllables. Give the accepted tones, from 1 to 5, for each of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/text.py" />
      <source>The pack's author gives this tone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>一 is light (neutral) between the halves of a doubled verb.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>Written 1, said 2, because a fourth tone follows 一.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>Written 1, said 4, because a first, second or third tone follows 一.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>一 keeps its first tone in a name or a date, and changes when it counts. Both fit here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>不 is light (neutral) in the middle of a question like 好不好.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>不 is usually light (neutral) between a verb and its result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/mandarin/yi_bu.py" />
      <source>Written 4, said 2, because a fourth tone follows 不.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/archive.py" />
      <source>{path} is damaged, or is not a Pitchline file. Ask for it to be sent again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/archive.py" />
      <source>{path} is too large: the limits are {megabytes} MB and {files} files. Ask for it in smaller parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>There is no text. Type what is to be said.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>“{text}” is not English. Correct the text, or the language.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>There are {weights} weights for {sentences} sentences. Give one for each sentence, or none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>{source} has no items yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>{place}: {problem}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>A sentence has {count} templates. Record or synthesise more: {advised} give a steadier score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/contents.py" />
      <source>The recording {file} of “{text}” is missing from “{title}”. Put it back, or remove it from the item.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/decoding.py" />
      <source>{path} is not a text file that Pitchline can read. Save it as CSV UTF-8 or XLSX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/decoding.py" />
      <source>{path} is too short to tell GBK from Big5. Save it as CSV UTF-8 or XLSX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/folder.py" />
      <source>{path} is not a pack. Choose a .pitchpack file, or a folder with a pack.toml.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/folder.py" />
      <source>{path} already holds a pack. Choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/importing.py" />
      <source>There is nothing to import. Give the words or sentences a column headed “text”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/importing.py" />
      <source>The reading “{reading}” was set aside: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/importing.py" />
      <source>{path} holds no recordings. Name each after what it says, such as ma1.wav.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/library.py" />
      <source>“{title}” was not installed or made here, so it stays.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/library.py" />
      <source>{path} holds no pack.toml. Ask for the pack to be exported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source}, lesson {lesson}, item {item} (“{text}”)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} is not UTF-8. Save it again as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} is not valid TOML: {reason}. Check the quote marks and brackets there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} has more than {limit} items, the most that a pack holds. Split it into parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source}: write format = {format}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} was made by a newer Pitchline (format {version}). Update Pitchline to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source}, lesson {lesson}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: tones are 1 to 4, and 5 for the neutral tone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: weights are numbers from 0 up, and not all 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: boundaries are [start, end] pairs in seconds, in rising order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: “{key}” must be a list. Give its heading double brackets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: “{key}” is not a setting here. Use one of: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: {reason}. Correct that setting; the pack format page has an example of each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>“{syllable}” was not heard in this recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>“{syllable}” does not sound like tone {tone}. Record it again, or change the item's tones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>“{text}” was not heard in this recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>The boundaries set by hand no longer fit the text or the sound. Set them again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/names.py" />
      <source>{source} names the file “{name}”, which lies outside it or is not allowed on every system. Use a plain name such as audio/ma1.wav.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/names.py" />
      <source>“{name}” in {source} is a link or a device, not a file. Put a copy of the file there instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/tables.py" />
      <source>{path} is damaged, or is not an Excel workbook. Save it again as XLSX or CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/packs/tables.py" />
      <source>{source} has more than {limit} rows. Split it into parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/calibration.py" />
      <source>That was too little speech. Keep talking until the recording stops.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/calibration.py" />
      <source>That stayed on one note. Talk as you would to a friend, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/learner_export.py" />
      <source>Nothing has been saved in this run, so there is nothing to export.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store.py" />
      <source>This learner has been deleted. Choose another one to save takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store.py" />
      <source>This recording is no longer kept. Record the item again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store_file.py" />
      <source>The progress file was damaged, so it was set aside as {path}. Takes rescued from it: {takes}. You can carry on as before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store_file.py" />
      <source>The disk is full, so your progress can't be saved. Free some space and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store_file.py" />
      <source>Another program is holding your progress file. Close it and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store_file.py" />
      <source>The progress file {path} can't be used ({reason}). Check that the disk has room and that you may write to this folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/store_file.py" />
      <source>The progress file {path} comes from a newer Pitchline and was left untouched. Update Pitchline to use it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/practice/worker.py" />
      <source>The analysis stopped twice in a row. Close other programs to free some memory, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/storage.py" />
      <source>The disk is full, so {path} was not saved. Free some space and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/storage.py" />
      <source>{path} could not be saved ({reason}). Close any program that has it open, or choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/storage.py" />
      <source>{path} could not be opened ({reason}). Check its name and that you may read it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/storage.py" />
      <source>{path} is larger than {limit} MB, the most that Pitchline reads. Split it into parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/storage.py" />
      <source>{source} is damaged ({reason}). Get a fresh copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/context.py" />
      <source>{problem} Until then you can practise, but nothing is saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/context.py" />
      <source>Me</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/jobs.py" />
      <source>A file couldn't be read or written: {reason}. Check the folder and the free disk space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/jobs.py" />
      <source>Something unexpected went wrong. Try again; the details are in the log file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Practise anything</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Text to practise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Practise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Detect the language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Mandarin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>English</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Type or paste Mandarin (characters, pinyin or zhuyin) or English. Each line becomes something to say.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>That is over {limit} characters. Paste a part of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Line {line}: {problem}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Pitchline doesn't know your voice yet. It learns it from your takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Your voice centres on {hertz} Hz. Pitchline refines this with each take.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Calibrate my voice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Time recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Skip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>High and low mean high and low for you. Read this aloud in your everyday voice, or talk for ten seconds in the language that you know best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Is it going to rain today? I hope not! We are meeting some old friends by the river at noon. After lunch we may walk to the market, buy a few oranges, and take the slow train home.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/calibration.py" />
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/choices.py" />
      <source>As the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/choices.py" />
      <source>Interface language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>tones right: {right}, wrong: {wrong}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>score {score:.0f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Items said more than once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Say an item twice or more, and you can compare your takes here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>First take</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Latest take</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/entries.py" />
      <source>Your own text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Start practising</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Pitchline grades tones and prosody, not vowels and consonants. It works offline, and your voice stays on this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Welcome to Pitchline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Speak, and see the melody of your voice drawn over a good example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>I am a teacher</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Mandarin tones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>English intonation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>1. What would you like to practise?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Test: say “hello”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>2. Check your microphone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Calibrate (optional, 10 s)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Pitchline can hear you.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>tone {tone} alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>{tone}–neutral</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>+ neutral</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>{pair}: {right} of {total} right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/item_list.py" />
      <source>right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/item_list.py" />
      <source>wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/item_list.py" />
      <source>unsure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Add a learner…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Another learner has this name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Add a learner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Rename the learner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Delete {name}, with all their takes, recordings and progress? This can't be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Export my data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Exporting: {done} of {total} recordings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Saved to {path}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Items of the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Practise anything…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Hand in…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>{right} of {total} said right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Last lesson: {tally}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>That was the last one: {tally}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>First and latest take</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Last {count} days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>All time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Doubtful verdicts and takes that you disputed are not counted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Progress day by day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>How often both tones were right. The row is the first tone. Choose a square to practise it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Tone pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Days in a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Takes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Tones right, in all takes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Average score, in all takes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>On unaided first attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Unaided: try Check mode to find out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Tones right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>■ Solid: each day's first attempts in Check mode, which show what you know.  ● Dashed: all takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Nothing here yet. Say a few items under Practise, and your line begins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Start the review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Hands-free</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Check myself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>With the model and the live line, at your own pace.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Listen, speak, see, next: no keys to press.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>No model and no live line. Your first attempts count as unaided.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Today's items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Remove from review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Each item comes back just before you would forget it, and a mistake until you have put it right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>End the review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>to put right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>due</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>weak tone pair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>{count} to review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Nothing to review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>{number} of {total}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Due for a further round: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Leaning toward the tones that you find hardest: {pairs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>You are done for today. The next review is on {day}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Say a few items under Practise, and they will come back here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Model voices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pitchline {version} is free software under the GNU GPL, version 3 or later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Each learner has their own voice profile, strictness and progress.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Forget my voice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Learner: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Calibrate my voice…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>As the pack says</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Lenient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Standard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Strict</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Strictness for tones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Lenient marks only clear mistakes. Strict accepts only tones that leave no doubt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Play the model when I choose an item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Practice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Simplified (汉语)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Traditional (漢語)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pinyin (mā)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Zhuyin (ㄇㄚ)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Display</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pronunciation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>{size} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Keep no recordings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Disk budget for recordings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Share of the budget in use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Your data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Open the folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Delete this learner…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>All learners' recordings take {used:.1f} MB. Past the budget the oldest are deleted, sparing each item's first and latest take for as long as possible. Progress is always kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>This deletes {size:.1f} MB of the oldest recordings, for all learners on this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Installing {name}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Only the first recording was opened. To grade many at once, drop them on Classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>“{title}” is installed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Your takes are saved now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Your latest takes could not be saved. Quit and lose them?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone.py" />
      <source>The microphone “{name}” went away. Reconnect it or choose another, then record again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone_widgets.py" />
      <source>Microphone level</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone_widgets.py" />
      <source>Microphone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone_widgets.py" />
      <source>Default microphone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone_widgets.py" />
      <source>Record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone_widgets.py" />
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/microphone_widgets.py" />
      <source>No voice was heard. Move closer to the microphone and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/pages.py" />
      <source>Ear training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/pages.py" />
      <source>Syllables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/pages.py" />
      <source>Packs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/pages.py" />
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/recording.py" />
      <source>The computer was too busy, and some sound was lost. Close other programs and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/sidebar.py" />
      <source>To review today: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/unexpected.py" />
      <source>Something unexpected went wrong. Everything that was saved is safe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/unexpected.py" />
      <source>If it happens again, restart Pitchline. The details for a bug report are in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../tutor/ui/widgets.py" />
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>