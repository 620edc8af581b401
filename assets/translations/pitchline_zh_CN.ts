<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>pitchline</name>
    <message>
      <location filename="../../tutor/audio/capture.py" />
      <source>The microphone “{name}” can't be opened. Close other programs that use it, or choose another.</source>
      <translation>无法打开麦克风“{name}”。请关闭正在使用它的其他程序，或另选一个。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/devices.py" />
      <source>The sound library PortAudio is missing. Install it (libportaudio2 on Debian and Ubuntu) and start again. You can still open a recording.</source>
      <translation>缺少音频库 PortAudio。请安装（在 Debian 和 Ubuntu 上是 libportaudio2）后重新启动。你仍然可以打开录音文件。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/devices.py" />
      <source>The microphone “{name}” is not connected. Plug it in, or choose another.</source>
      <translation>麦克风“{name}”未连接。请插好，或另选一个。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/devices.py" />
      <source>No microphone was found. Plug one in and try again, or open a recording.</source>
      <translation>没有找到麦克风。请插上后重试，或打开一个录音文件。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/faults.py" />
      <source>The microphone gave no signal at all. Unmute it, and allow Pitchline to use it in the system's privacy settings.</source>
      <translation>麦克风完全没有信号。请取消静音，并在系统的隐私设置中允许 Pitchline 使用麦克风。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/faults.py" />
      <source>The recording is too loud, and distorted. Move back a little, or turn the microphone down.</source>
      <translation>录音音量过大，已经失真。请离远一点，或调低麦克风音量。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/faults.py" />
      <source>Parts of your voice were cut out, probably by noise suppression. Turn it off in the system's sound settings, or speak closer to the microphone.</source>
      <translation>你的声音有一部分被切掉了，可能是降噪造成的。请在系统的声音设置中关闭降噪，或离麦克风近一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” is cut short. Copy or export the recording again.</source>
      <translation>“{name}”不完整。请重新复制或导出这段录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” holds no sound. Record it again.</source>
      <translation>“{name}”里没有声音。请重新录制。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” is damaged, cut short or not a recording. Save it again as WAV, FLAC, MP3, OGG or M4A.</source>
      <translation>“{name}”已损坏、不完整或不是录音。请重新保存为 WAV、FLAC、MP3、OGG 或 M4A。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/files.py" />
      <source>“{name}” is longer than {minutes} minutes. Split it into shorter recordings.</source>
      <translation>“{name}”超过了 {minutes} 分钟。请分成几段较短的录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/audio/playback.py" />
      <source>No speakers or headphones were found. Connect some and try again.</source>
      <translation>没有找到扬声器或耳机。请连接后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/agreement.py" />
      <source>Open a few takes and give your own verdict to see how well Pitchline agrees with you.</source>
      <translation>打开几段录音并给出你的评判，就能看到 Pitchline 与你有多一致。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/agreement.py" />
      <source>Pitchline agrees with you on {agreed} of {compared}.</source>
      <translation>在 {compared} 次评判中，Pitchline 有 {agreed} 次与你一致。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/agreement.py" />
      <source>{counts} You settled {unsure} more that it left open.</source>
      <translation>{counts}另有 {unsure} 处它不确定，已由你判定。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/best_takes.py" />
      <source>“{title}” is not one of your own packs. Make a copy of it first.</source>
      <translation>“{title}”不是你自己的课程包。请先复制一份。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/best_takes.py" />
      <source>No sentence was read in full in this take. Choose another.</source>
      <translation>这段录音里没有一个句子是完整读完的。请另选一段。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/cells.py" />
      <source>On an earlier take: {comment}</source>
      <translation>针对较早的录音：{comment}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/cells.py" />
      <source>Pitchline is unsure of {syllables}.</source>
      <translation>Pitchline 对 {syllables} 不确定。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/cells.py" />
      <source>Only {percent}% of it was read.</source>
      <translation>只读了 {percent}%。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/cells.py" />
      <source>The score is close to the pass mark of {score}.</source>
      <translation>得分接近及格线（{score} 分）。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/cells.py" />
      <source>Pitchline is unsure of the sounds of {syllables}.</source>
      <translation>Pitchline 对 {syllables} 的声韵不确定。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Tones: {verdict}</source>
      <translation>声调：{verdict}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>To work on</source>
      <translation>需要加强</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Not decided</source>
      <translation>尚未判定</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Well done</source>
      <translation>读得好</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>What to practise first</source>
      <translation>优先练习</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Sounds to practise</source>
      <translation>需要练习的声母和韵母</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Your teacher</source>
      <translation>老师的话</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Not handed in</source>
      <translation>未提交</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Your pitch</source>
      <translation>你的音高</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>A model, and the band where good speakers mostly are</source>
      <translation>示范，以及发音好的人大多所在的范围</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>A pause of yours, in seconds</source>
      <translation>你的停顿（秒）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Pitch plot</source>
      <translation>音高图</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Sounds are a syllable’s consonants and vowels. The plots show only its tone.</source>
      <translation>声韵指音节的声母和韵母。图中只显示声调。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Vowels and consonants were not checked in this homework.</source>
      <translation>这次作业没有检查声母和韵母。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>of the tones right</source>
      <translation>声调正确率</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>mean score out of 100</source>
      <translation>平均分（满分 100）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>of the sounds right</source>
      <translation>声韵正确率</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>sounds not checked</source>
      <translation>未检查声韵</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>handed in</source>
      <translation>已提交</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{syllable}: your teacher heard it as right.</source>
      <translation>{syllable}：老师判为正确。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{syllable}: your teacher heard it as wrong.</source>
      <translation>{syllable}：老师判为错误。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{syllable}: {fault}. {advice}</source>
      <translation>{syllable}：{fault}。{advice}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{right} of {total} right</source>
      <translation>对了 {right} 个，共 {total} 个</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>no verdict</source>
      <translation>没有评判</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Sounds: {verdict}</source>
      <translation>声韵：{verdict}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{syllable}: your teacher heard its sounds as right.</source>
      <translation>{syllable}：老师判定声母和韵母正确。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{syllable}: your teacher heard a wrong sound in it.</source>
      <translation>{syllable}：老师判定声母或韵母有误。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>The score is your teacher’s. The details below are Pitchline’s.</source>
      <translation>分数由老师给出，下面的细节来自 Pitchline。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>Intonation {intonation} · stress {stress} · rhythm {rhythm} · fluency {fluency}</source>
      <translation>语调 {intonation} · 重音 {stress} · 节奏 {rhythm} · 流利度 {fluency}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{text} (not read)</source>
      <translation>{text}（未读）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{text} ({score})</source>
      <translation>{text}（{score}）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>no score</source>
      <translation>没有分数</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/report.py" />
      <source>{score} · {band}</source>
      <translation>{score} · {band}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Class</source>
      <translation>班级</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Takes</source>
      <translation>录音</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Agreement</source>
      <translation>一致性</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds</source>
      <translation>声韵</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Tones right (%)</source>
      <translation>声调正确率（%）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Mean score</source>
      <translation>平均分</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Student</source>
      <translation>学生</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Number</source>
      <translation>学号</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Missing</source>
      <translation>缺交</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>To check</source>
      <translation>待核对</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Comment</source>
      <translation>评语</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds right (%)</source>
      <translation>声韵正确率（%）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Items passed</source>
      <translation>通过的项数</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Item</source>
      <translation>练习项</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Syllable</source>
      <translation>音节</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Expected</source>
      <translation>应读</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Heard</source>
      <translation>听到</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Teacher</source>
      <translation>老师</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Verdict</source>
      <translation>评判</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Support</source>
      <translation>支持度</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Advice</source>
      <translation>建议</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Tip</source>
      <translation>建议</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds heard</source>
      <translation>听到的声韵</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds: Pitchline</source>
      <translation>声韵：Pitchline</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds: teacher</source>
      <translation>声韵：老师</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds: verdict</source>
      <translation>声韵：评判</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Sounds: advice</source>
      <translation>声韵：纠正方法</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Read (%)</source>
      <translation>读完（%）</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Intonation</source>
      <translation>语调</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Stress</source>
      <translation>重音</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Rhythm</source>
      <translation>节奏</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Fluency</source>
      <translation>流利度</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Error</source>
      <translation>错误</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Times</source>
      <translation>次数</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Students</source>
      <translation>学生</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Most often on</source>
      <translation>最常出现在</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Tones</source>
      <translation>声调</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Prosody</source>
      <translation>韵律</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Syllables with the same verdict from both</source>
      <translation>双方评判相同的音节</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Equation 6 of Wei et al., on the syllables called wrong; unsure counts as not wrong</source>
      <translation>Wei 等人的公式 6，按判为错误的音节计算；“不确定”不算错误</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Pearson’s r between the two shares of wrong tones, over students</source>
      <translation>双方给出的声调错误率之间的皮尔逊相关系数，按学生计算</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Pitchline’s support for the tone, against the teacher’s verdict</source>
      <translation>Pitchline 对该声调的支持度，对照老师的评判</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Scores within {points} points of each other</source>
      <translation>相差不超过 {points} 分的得分</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Equation 6 of Wei et al., on the scores under {score}</source>
      <translation>Wei 等人的公式 6，按低于 {score} 分的得分计算</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Pearson’s r between the two scores, over takes</source>
      <translation>双方得分之间的皮尔逊相关系数，按录音计算</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Pitchline’s score, against whether the teacher’s is {score} or more</source>
      <translation>Pitchline 的得分，对照老师的给分是否达到 {score} 分</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Measure</source>
      <translation>指标</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Value</source>
      <translation>数值</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Compared</source>
      <translation>已比较</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Decided by both Pitchline and the teacher</source>
      <translation>Pitchline 和老师都作了评判</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Agreed</source>
      <translation>一致</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Left open</source>
      <translation>未判定</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Decided by the teacher alone</source>
      <translation>仅由老师判定</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>CC, tone {tone}</source>
      <translation>CC，第 {tone} 声</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Correlation</source>
      <translation>相关系数</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Strictness</source>
      <translation>严格程度</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/exports/spreadsheet.py" />
      <source>Strictness that agrees best</source>
      <translation>最一致的严格程度</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/files.py" />
      <source>That class, homework, student or take was removed in the meantime.</source>
      <translation>该班级、作业、学生或录音在此期间已被移除。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/files.py" />
      <source>There is a class “{name}” already. Choose another name.</source>
      <translation>已有名为“{name}”的班级。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/filing.py" />
      <source>{problem} The earlier take of “{text}” was kept.</source>
      <translation>{problem}已保留“{text}”之前的录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/gradebook.py" />
      <source>This homework’s pack is no longer on this computer.</source>
      <translation>这次作业的课程包已不在这台电脑上。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/hand_in.py" />
      <source>These takes are too many for one file. Hand in a few lessons at a time.</source>
      <translation>录音太多，一个文件装不下。请每次只交几课。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/hand_in.py" />
      <source>{path} is damaged, or is not a Pitchline file. Ask for it to be sent again.</source>
      <translation>{path} 已损坏，或不是 Pitchline 文件。请让对方重新发送。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/arrivals.py" />
      <source>There are no files here. Choose a folder of hand-ins or of recordings.</source>
      <translation>这里没有文件。请选择存放作业文件或录音的文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/arrivals.py" />
      <source>This is neither a hand-in nor a recording.</source>
      <translation>这既不是作业文件，也不是录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/arrivals.py" />
      <source>There are more than {limit} files here. Choose the homework’s own folder.</source>
      <translation>这里的文件超过了 {limit} 个。请选择这次作业所在的文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/clues.py" />
      <source>The name runs on into other characters. Check the student.</source>
      <translation>姓名后面紧连着其他字。请核对学生。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>It was made for another pack, “{title}”.</source>
      <translation>它是为另一个课程包“{title}”录制的。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Takes of items that are no longer in the pack: {count}.</source>
      <translation>有 {count} 段录音对应的练习项已不在课程包中。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>There may be more than one “{name}”. Check the student.</source>
      <translation>可能不止一名学生叫“{name}”。请核对学生。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>The name fits several students. Choose one.</source>
      <translation>这个姓名符合多名学生。请选择一名。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Its name says no student. Choose one.</source>
      <translation>从文件名看不出是哪名学生。请选择。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Not on the roster; will be added to it.</source>
      <translation>不在名单上，将会加入名单。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Its name fits several items. Choose one.</source>
      <translation>文件名符合多个练习项。请选择一个。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Taken as one recording of the whole list.</source>
      <translation>视为整张词表的一段录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Matched by its number. Check that it counts from the start of the pack.</source>
      <translation>按编号匹配。请确认编号是从课程包的第一项数起的。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Matched by the order of the files.</source>
      <translation>按文件顺序匹配。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>Its name says no item. Choose one.</source>
      <translation>从文件名看不出是哪一项。请选择。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/matching.py" />
      <source>{first} {second}</source>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/senders.py" />
      <source>Both the file and its folder may name the student. Check which does.</source>
      <translation>文件名和文件夹名都可能是学生姓名。请核对是哪一个。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/senders.py" />
      <source>The name inside it is “{name}”. Check the student.</source>
      <translation>文件里写的姓名是“{name}”。请核对学生。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/senders.py" />
      <source>This name comes with several numbers.</source>
      <translation>这个姓名对应多个学号。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>It may name somebody else too. Check the student.</source>
      <translation>其中可能还有别人的姓名。请核对学生。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>“{name}” is only part of this student’s name. Check the student.</source>
      <translation>“{name}”只是这名学生姓名的一部分。请核对学生。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>{student} has another number.</source>
      <translation>{student} 的学号与此不同。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>The number is that of {student}, but the name is not.</source>
      <translation>学号是 {student} 的，但姓名不符。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>{number} may be a date rather than a student’s number.</source>
      <translation>{number} 可能是日期，而不是学号。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>{number} may not be a student’s number here.</source>
      <translation>这里的 {number} 可能不是学号。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/signatures.py" />
      <source>“{name}” is like {student}, but not the same.</source>
      <translation>“{name}”与 {student} 相似，但不相同。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/splitting.py" />
      <source>One recording can hold at most {limit} items. Match it to one lesson.</source>
      <translation>一段录音最多包含 {limit} 项。请把它匹配到某一课。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/intake/splitting.py" />
      <source>None of the list was heard in it. Check which lesson it belongs to.</source>
      <translation>录音里没有听到词表中的任何一项。请确认它属于哪一课。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/roster.py" />
      <source>A class holds at most {limit} students. Split the roster.</source>
      <translation>一个班最多 {limit} 名学生。请拆分名单。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/roster.py" />
      <source>No names were found. Put one student on each line, or head a column “name”.</source>
      <translation>没有找到姓名。请每行写一名学生，或把一列的标题设为“姓名”。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/syllables.py" />
      <source>not checked</source>
      <translation>未检查</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/work.py" />
      <source>This take’s result could not be read. Grade this homework again.</source>
      <translation>无法读取这段录音的结果。请重新批改这次作业。</translation>
    </message>
    <message>
      <location filename="../../tutor/classes/work.py" />
      <source>{path} is damaged. Add this student’s recordings again.</source>
      <translation>{path} 已损坏。请重新添加这名学生的录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/hearing/listener.py" />
      <source>The text has no words to read. Type or choose an English text.</source>
      <translation>文本里没有可读的单词。请输入或选择一段英文。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/hearing/listener.py" />
      <source>No speech was heard. Check the microphone and read the text aloud.</source>
      <translation>没有听到说话声。请检查麦克风，然后出声朗读。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/hearing/listener.py" />
      <source>It is too noisy to follow the reading. Move closer to the microphone.</source>
      <translation>周围太吵，听不清朗读。请离麦克风近一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/hearing/listener.py" />
      <source>That doesn't sound like this text. Check that it is the right one, and read it again.</source>
      <translation>听起来不是这段文本。请确认文本无误，再读一遍。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/hearing/listener.py" />
      <source>The word boundaries don't fit this recording. Set them again, in order.</source>
      <translation>单词边界与这段录音不符。请按顺序重新设置。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Your voice stays on one note. Let it rise on the important words.</source>
      <translation>你的声音一直停在一个音高上。读到重要的词时请抬高一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Slow down, and give the stressed words their time.</source>
      <translation>请放慢一些，把重读的词读足。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Let your voice rise on “{word}”.</source>
      <translation>读到“{word}”时请用升调。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Let your voice fall on “{word}”.</source>
      <translation>读到“{word}”时请用降调。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Don't stop between “{word}” and “{next}”: they belong together.</source>
      <translation>“{word}”和“{next}”之间不要停顿：它们属于同一个意群。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Keep the pause after “{word}” shorter.</source>
      <translation>“{word}”后面的停顿请短一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Pause briefly after “{word}”.</source>
      <translation>请在“{word}”后面稍作停顿。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>Stress “{word}”: make it higher, longer and louder.</source>
      <translation>请重读“{word}”：读得更高、更长、更响。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>“{word}” stands out too much. Say it more lightly.</source>
      <translation>“{word}”太突出了。请读轻一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>In “{word}”, stress syllable {number} of {count}.</source>
      <translation>“{word}”有 {count} 个音节，重音在第 {number} 个。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/advice.py" />
      <source>“{word}” is a weak word. Say it quickly and lightly.</source>
      <translation>“{word}”是弱读词。请读得又快又轻。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>incomplete</source>
      <translation>未读完</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>natural</source>
      <translation>自然</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>clear</source>
      <translation>清楚</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>uneven</source>
      <translation>不够平稳</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>halting</source>
      <translation>不够连贯</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A pause inside a phrase</source>
      <translation>意群中间停顿</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A missing pause</source>
      <translation>该停顿却没停</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A missed emphasis</source>
      <translation>该强调却没强调</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A misplaced emphasis</source>
      <translation>强调的位置不对</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>Stress on the wrong syllable</source>
      <translation>重音落错了音节</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A fall where the voice should rise</source>
      <translation>该用升调却用了降调</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A rise where the voice should fall</source>
      <translation>该用降调却用了升调</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A weak word drawn out</source>
      <translation>弱读词拖得太长</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A monotone</source>
      <translation>语调平淡</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>Rushing</source>
      <translation>语速过快</translation>
    </message>
    <message>
      <location filename="../../tutor/english/judging/scores.py" />
      <source>A word misread or left out</source>
      <translation>读错或漏读单词</translation>
    </message>
    <message>
      <location filename="../../tutor/english/language.py" />
      <source>“{text}” is not English. Correct the text, or the language.</source>
      <translation>“{text}”不是英文。请修改文本或语言。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/language.py" />
      <source>There are {weights} weights for {sentences} sentences. Give one for each sentence, or none.</source>
      <translation>{sentences} 个句子却有 {weights} 个权重。请给每个句子一个权重，或都不给。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/speaking/model.py" />
      <source>Synthetic voice: {name}.</source>
      <translation>合成语音：{name}。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/speaking/model.py" />
      <source>A text of over {limit} words gets no synthetic voice. Divide it.</source>
      <translation>超过 {limit} 个词的文本无法合成语音。请把它分开。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/speaking/synthesis.py" />
      <source>No synthetic voice could read this text well. Check its spelling, or record it yourself.</source>
      <translation>没有一种合成语音能读好这段文本。请检查拼写，或自己录制。</translation>
    </message>
    <message>
      <location filename="../../tutor/english/speaking/voices.py" />
      <source>The sentence that begins “{start}” is too long for the synthetic voices. Split it into sentences of under 70 words.</source>
      <translation>以“{start}”开头的句子太长，无法合成。请拆成每句不到 70 个单词的句子。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/archive.py" />
      <source>{path} is too large: the limits are {megabytes} MB and {files} files. Ask for it in smaller parts.</source>
      <translation>{path} 太大：上限是 {megabytes} MB、{files} 个文件。请让对方分成几份发送。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/disk.py" />
      <source>The disk is full, so {path} was not saved. Free some space and try again.</source>
      <translation>磁盘已满，{path} 没有保存。请腾出一些空间后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/disk.py" />
      <source>{path} could not be saved ({reason}). Close any program that has it open, or choose another folder.</source>
      <translation>无法保存 {path}（{reason}）。请关闭正在使用它的程序，或另选一个文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/disk.py" />
      <source>{path} could not be opened ({reason}). Check its name and that you may read it.</source>
      <translation>无法打开 {path}（{reason}）。请检查文件名，并确认你有权读取。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/disk.py" />
      <source>{path} is larger than {limit} MB, the most that Pitchline reads. Split it into parts.</source>
      <translation>{path} 超过了 Pitchline 能读取的上限（{limit} MB）。请分成几份。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/downloads.py" />
      <source>{url} is larger than it should be. Try another source.</source>
      <translation>{url} 比预期的大。请换一个来源。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/downloads.py" />
      <source>the connection failed or was cut: {kind}</source>
      <translation>连接失败或中断：{kind}</translation>
    </message>
    <message>
      <location filename="../../tutor/files/downloads.py" />
      <source>{url} could not be downloaded ({reason}). Check the connection and try again, or choose another source.</source>
      <translation>无法下载 {url}（{reason}）。请检查网络后重试，或换一个来源。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/downloads.py" />
      <source>{url} is not the file that Pitchline expects. Try again, or choose another source.</source>
      <translation>{url} 不是 Pitchline 需要的文件。请重试，或换一个来源。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/locks.py" />
      <source>Another Pitchline is still changing this. Let it finish, and try again.</source>
      <translation>另一个 Pitchline 仍在修改此内容。请等它完成后再试。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/names.py" />
      <source>{source} names the file “{name}”, which lies outside it or is not allowed on every system. Use a plain name such as audio/ma1.wav.</source>
      <translation>{source} 提到的文件“{name}”在它之外，或者不是所有系统都允许这个名称。请用 audio/ma1.wav 这样的简单名称。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/names.py" />
      <source>“{name}” in {source} is a link or a device, not a file. Put a copy of the file there instead.</source>
      <translation>{source} 中的“{name}”是链接或设备，不是文件。请改放文件的副本。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/records.py" />
      <source>{source} was made by a newer Pitchline (format {version}). Update Pitchline to open it.</source>
      <translation>{source} 由更新版本的 Pitchline 创建（格式 {version}）。请升级 Pitchline 后再打开。</translation>
    </message>
    <message>
      <location filename="../../tutor/files/records.py" />
      <source>{source} is damaged ({reason}). Get a fresh copy of it.</source>
      <translation>{source} 已损坏（{reason}）。请重新获取一份。</translation>
    </message>
    <message>
      <location filename="../../tutor/grading/batch.py" />
      <source>Pitchline failed on “{name}”. Save the recording again as WAV, and report this.</source>
      <translation>Pitchline 处理“{name}”时出错。请把录音重新保存为 WAV，并反馈这个问题。</translation>
    </message>
    <message>
      <location filename="../../tutor/grading/listed_templates.py" />
      <source>No template has the text of any recording, so none was used.</source>
      <translation>没有一个模板与录音的文本相同，因此都没有用上。</translation>
    </message>
    <message>
      <location filename="../../tutor/grading/listed_templates.py" />
      <source>The template {name} was left out: {reason}</source>
      <translation>未使用模板 {name}：{reason}</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/calibration.py" />
      <source>That was too little speech. Keep talking until the recording stops.</source>
      <translation>说得太少了。请一直说到录音停止。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/calibration.py" />
      <source>That stayed on one note. Talk as you would to a friend, and try again.</source>
      <translation>音高一直没有变化。请像和朋友聊天那样再说一次。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/current.py" />
      <source>{problem} Until then you can practise, but nothing is saved.</source>
      <translation>{problem}在此之前你可以练习，但不会保存任何内容。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/database.py" />
      <source>The progress file was damaged, so it was set aside as {path}. Takes rescued from it: {takes}. You can carry on as before.</source>
      <translation>进度文件已损坏，已另存为 {path}。从中恢复了 {takes} 次练习记录。你可以照常继续。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/database.py" />
      <source>The disk is full, so your progress can't be saved. Free some space and try again.</source>
      <translation>磁盘已满，无法保存你的进度。请腾出一些空间后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/database.py" />
      <source>Another program is holding your progress file. Close it and try again.</source>
      <translation>另一个程序正占用你的进度文件。请关闭它后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/database.py" />
      <source>The progress file {path} can't be used ({reason}). Check that the disk has room and that you may write to this folder.</source>
      <translation>无法使用进度文件 {path}（{reason}）。请确认磁盘还有空间，并且你有权写入这个文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/database.py" />
      <source>The progress file {path} comes from a newer Pitchline and was left untouched. Update Pitchline to use it.</source>
      <translation>进度文件 {path} 来自更新版本的 Pitchline，未作任何改动。请升级 Pitchline 后再使用。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/export.py" />
      <source>Nothing has been saved in this run, so there is nothing to export.</source>
      <translation>本次运行没有保存任何内容，因此无法导出。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/store.py" />
      <source>That learner has been deleted, so the take was not saved.</source>
      <translation>那名学习者已被删除，因此这次录音没有保存。</translation>
    </message>
    <message>
      <location filename="../../tutor/learners/store.py" />
      <source>This recording is no longer kept. Record the item again.</source>
      <translation>这段录音已不再保留。请重新录制这一项。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing/isolating.py" />
      <source>Another voice, such as a television or a loudspeaker, got in the way. Turn it down and try again.</source>
      <translation>有别的说话声干扰，比如电视或音箱。请把它调小后再试。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing/isolating.py" />
      <source>That did not sound like this text. Say just what is shown.</source>
      <translation>听起来不是这段文本。请只说屏幕上显示的内容。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing/listener.py" />
      <source>No speech was heard. Speak up, or move closer to the microphone.</source>
      <translation>没有听到说话声。请大声一点，或离麦克风近一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing/listener.py" />
      <source>The background is as loud as your voice. Move closer or find a quieter place.</source>
      <translation>背景声和你的声音一样大。请靠近一些，或找个安静的地方。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/hearing/listener.py" />
      <source>No pitch was heard. Say it aloud, not in a whisper.</source>
      <translation>没有听到音高。请出声说，不要用气声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It falls. Hold it high and level to the very end.</source>
      <translation>声音往下掉了。请保持又高又平，直到最后。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It dips like a third tone. Hold it high and level, like a sung note.</source>
      <translation>中间往下沉，像第三声。请保持又高又平，像唱一个长音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It starts too low. Start near the top of your voice and stay there.</source>
      <translation>起音太低。请从嗓音的高处开始，并保持不变。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It rises. Hold it high and level, like a sung note.</source>
      <translation>声音往上扬了。请保持又高又平，像唱一个长音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>Hold it high and level, like a sung note.</source>
      <translation>请保持又高又平，像唱一个长音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It falls instead of rising. Start in the middle of your voice and go up.</source>
      <translation>该升却降了。请从嗓音的中间开始往上扬。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It dips like a third tone. Rise straight away, without going down first.</source>
      <translation>中间往下沉，像第三声。请直接往上扬，不要先降。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It starts too high. Start in the middle of your voice and go up.</source>
      <translation>起音太高。请从嗓音的中间开始往上扬。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It rises too late. Begin to rise early in the syllable.</source>
      <translation>升得太晚。请在音节开头就开始往上扬。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>The range is too narrow. Rise clearly, as in asking “What?”</source>
      <translation>升幅太小。请明显地往上扬，像在问“啊？”</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It starts too low. Start in the middle of your voice and go up.</source>
      <translation>起音太低。请从嗓音的中间开始往上扬。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>Rise steadily from the middle of your voice to the top.</source>
      <translation>请从嗓音的中间平稳地升到最高处。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It starts too high, like a fourth tone. Start low and stay low.</source>
      <translation>起音太高，像第四声。请从低处开始，并保持在低处。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It rises too soon. Go down to the bottom of your voice and stay there a moment.</source>
      <translation>升得太早。请降到嗓音的最低处，并停留一下。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It is too high. Go down to the bottom of your voice.</source>
      <translation>音太高了。请降到嗓音的最低处。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>Keep it at the bottom of your voice for longer.</source>
      <translation>请在嗓音的最低处多停留一会儿。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It rises instead of falling. Start at the top of your voice and drop.</source>
      <translation>该降却升了。请从嗓音的最高处降下来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It dips like a third tone. Start high and fall, without coming back up.</source>
      <translation>先降后升，像第三声。请从高处降下来，不要再升回去。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It starts too low. Start at the top of your voice, then drop.</source>
      <translation>起音太低。请从嗓音的最高处开始，再降下来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>The range is too narrow. Drop sharply, as in a firm “No!”</source>
      <translation>降幅太小。请干脆地降下来，像坚决地说“不！”</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It doesn’t fall far enough. Drop all the way to the bottom of your voice.</source>
      <translation>降得不够低。请一直降到嗓音的最低处。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It doesn’t fall far enough. Start high and drop further.</source>
      <translation>降得不够。请从高处开始，再多降一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>Fall at once, from the top of your voice to the bottom.</source>
      <translation>请从嗓音的最高处一下子降到最低处。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>Keep it short and light, at the height that the line shows.</source>
      <translation>请读得又短又轻，音高跟着线走。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It has a full tone of its own. Make it short and light.</source>
      <translation>读成了完整的声调。请读得又短又轻。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/advice.py" />
      <source>It goes up and then down, which no tone does. Follow the line.</source>
      <translation>先升后降，没有哪个声调是这样的。请跟着线读。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/evidence.py" />
      <source>A neutral tone takes its pitch from the syllable before, so alone it cannot be judged.</source>
      <translation>轻声的音高取决于前一个音节，单独念时无法判断。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/evidence.py" />
      <source>No pitch was heard in this syllable. Say it aloud, with your full voice.</source>
      <translation>这个音节没有听到音高。请放开声音说出来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/judge.py" />
      <source>This syllable was not heard.</source>
      <translation>没有听到这个音节。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>bring the tip of your tongue forward, to just behind your front teeth. Don't curl it back.</source>
      <translation>把舌尖往前伸，放到门齿背后，不要翘舌。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>put the tip of your tongue just behind your front teeth, with its middle low. No “ee” follows.</source>
      <translation>把舌尖放在门齿背后，舌面放低，后面不要带出“衣”的音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>lift the tip of your tongue further back, past the ridge behind your top teeth.</source>
      <translation>把舌尖翘起，再往后一些，放到上齿龈后面。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>lift the tip of your tongue to just past the ridge behind your top teeth. No “ee” follows.</source>
      <translation>把舌尖翘到上齿龈稍后的地方，后面不要带出“衣”的音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>rest the tip of your tongue behind your bottom teeth, and raise its middle as for “ee”.</source>
      <translation>让舌尖抵住下齿背，舌面像发“衣”那样抬起。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>keep the tip of your tongue down behind your bottom teeth, and raise its middle as for “ee”. Don't curl it back.</source>
      <translation>让舌尖抵住下齿背，舌面像发“衣”那样抬起，不要翘舌。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “s” of “measure”, with the tip of your tongue lifted and drawn back, touching nothing.</source>
      <translation>把舌尖翘起并稍向后缩，不碰上腭，同时振动声带，像“日”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>let out a strong puff of air before the vowel. Feel it on your hand.</source>
      <translation>在元音前用力送出一股气，把手放在嘴前应能感觉到。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>go straight into the vowel, with no puff of air. Your hand should feel almost none.</source>
      <translation>不要送气，紧接着就发元音，把手放在嘴前应几乎感觉不到气流。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>press your tongue behind your top teeth and hum through your nose, as in “no”.</source>
      <translation>用舌尖抵住上齿龈，让气流从鼻腔出来，像“拿”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>let the air flow round the sides of your tongue, and none through your nose.</source>
      <translation>让气流从舌头两边出来，不要走鼻腔。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>press the tip of your tongue just behind your top teeth. Don't curl it back.</source>
      <translation>用舌尖抵住上齿龈，不要往后翘。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>rest your top teeth on your lower lip, and blow between them.</source>
      <translation>用上齿轻碰下唇，让气流从唇齿间挤出来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>keep your lip away from your teeth, and breathe out over the back of your tongue.</source>
      <translation>不要让牙齿碰到下唇，抬起舌根，让气流从那里擦过。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>close your lips, and open them with no puff of air, like the “p” of “spin”.</source>
      <translation>先闭上双唇再打开，不送气，像“八”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>close your lips, and open them with a strong puff of air, as in “pie”.</source>
      <translation>先闭上双唇再打开，用力送气，像“怕”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>close your lips and hum, as in “me”.</source>
      <translation>闭上双唇，让气流从鼻腔出来，像“妈”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>tap your tongue behind your top teeth with no puff of air, like the “t” of “stop”.</source>
      <translation>用舌尖抵住上齿龈再放开，不送气，像“大”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>tap your tongue behind your top teeth with a strong puff of air, as in “top”.</source>
      <translation>用舌尖抵住上齿龈再放开，用力送气，像“他”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>touch the tip of your tongue just behind your top teeth, as in “leaf”.</source>
      <translation>用舌尖抵住上齿龈，让气流从舌头两边出来，像“拉”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>use the back of your tongue with no puff of air, like the “k” of “skip”.</source>
      <translation>用舌根抵住软腭再放开，不送气，像“哥”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>use the back of your tongue with a strong puff of air, as in “kite”.</source>
      <translation>用舌根抵住软腭再放开，用力送气，像“科”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>breathe out over the raised back of your tongue, a little rougher than in “hat”.</source>
      <translation>抬起舌根，让气流从那里轻轻擦过，像“喝”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “j” of “jeep” with the tip of your tongue down behind your bottom teeth.</source>
      <translation>让舌尖抵住下齿背，舌面贴住硬腭再放开，不送气，像“鸡”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “ch” of “cheese” with the tip of your tongue down behind your bottom teeth, and a strong puff of air.</source>
      <translation>让舌尖抵住下齿背，舌面贴住硬腭再放开，用力送气，像“七”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “sh” of “sheep” with the tip of your tongue down behind your bottom teeth.</source>
      <translation>让舌尖抵住下齿背，舌面靠近硬腭，让气流擦过，像“西”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “j” of “jerk” with the tip of your tongue lifted and drawn back.</source>
      <translation>翘起舌尖，抵住上齿龈后面再放开，不送气，像“知”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “ch” of “church” with the tip of your tongue lifted and drawn back, and a strong puff of air.</source>
      <translation>翘起舌尖，抵住上齿龈后面再放开，用力送气，像“吃”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “sh” of “shirt” with the tip of your tongue lifted and drawn back.</source>
      <translation>翘起舌尖，靠近上齿龈后面，让气流擦过，像“诗”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “ds” of “kids”, with no puff of air.</source>
      <translation>用舌尖抵住门齿背再放开，不送气，像“资”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “ts” of “cats”, with a strong puff of air.</source>
      <translation>用舌尖抵住门齿背再放开，用力送气，像“次”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>hiss with the tip of your tongue just behind your front teeth, as in “sun”.</source>
      <translation>让舌尖靠近门齿背，让气流擦过，像“丝”的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>keep your tongue where the consonant put it, and add your voice. It is not “ee”.</source>
      <translation>让舌头停在声母的位置上，直接振动声带，不要读成“衣”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>open wide and say “ah”, as in “father”.</source>
      <translation>把嘴张大，发“啊”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “aw”, as in “law”, with rounded lips.</source>
      <translation>拢圆嘴唇，发“波”的韵母。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “uh” far back in your mouth, with your lips unrounded.</source>
      <translation>把舌头后缩，嘴唇不圆，发“鹅”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “eh”, as in “yes”.</source>
      <translation>半张开嘴，舌头靠前，发“耶”的后半段。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>slide from “ah” to “ee”, as in “eye”.</source>
      <translation>从“啊”滑向“衣”，像“哀”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>slide from “eh” to “ee”, as in “day”.</source>
      <translation>从半开的口形滑向“衣”，像“杯”的韵母。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>open wide for “ah” and slide to “oo”, as in “cow”.</source>
      <translation>张大嘴发“啊”，再滑向“乌”，像“熬”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>slide from “oh” to “oo”, as in “go”, without opening wide.</source>
      <translation>从“哦”滑向“乌”，像“欧”，嘴不要张得太大。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “ah” at the front of your mouth, and end with your tongue behind your top teeth.</source>
      <translation>发靠前的“啊”，最后用舌尖抵住上齿龈，像“安”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “en”, as in “pen”.</source>
      <translation>半张开嘴，最后用舌尖抵住上齿龈，像“烟”的后半段。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “un”, as at the end of “taken”.</source>
      <translation>发“恩”，最后用舌尖抵住上齿龈。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “ah” at the back of your mouth, and end with the “ng” of “song”.</source>
      <translation>发靠后的“啊”，最后抬起舌根收后鼻音，像“昂”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “ung”, as in “lung”.</source>
      <translation>发“灯”的韵母，最后抬起舌根收后鼻音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say the “oo” of “book”, and end with the “ng” of “song”.</source>
      <translation>拢圆嘴唇，发较松的“乌”，最后抬起舌根收后鼻音，像“东”的韵母。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>curl the tip of your tongue up as you say the vowel, as in an American “are”.</source>
      <translation>一边发元音，一边把舌尖卷起，像“儿”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>spread your lips and say “ee”, as in “see”.</source>
      <translation>把嘴唇向两边展开，发“衣”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “een”, as in “seen”.</source>
      <translation>先发“衣”，最后用舌尖抵住上齿龈，像“因”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “ee”, and end with the “ng” of “sing”.</source>
      <translation>先发“衣”，最后抬起舌根收后鼻音，像“英”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>round your lips tightly and say “oo”, with your tongue pulled back.</source>
      <translation>把嘴唇拢圆收紧，舌头后缩，发“乌”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “ee”, and round your lips tightly without moving your tongue.</source>
      <translation>先发“衣”，舌头不动，再把嘴唇拢圆收紧。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>say “een”, as in “seen”, with your lips tightly rounded.</source>
      <translation>舌位和“因”一样，但要把嘴唇拢圆收紧，像“晕”。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>end with the tip of your tongue pressed behind your top teeth, as in “thin”.</source>
      <translation>最后用舌尖抵住上齿龈，收前鼻音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>keep the tip of your tongue down and end with its back raised, as in “song”.</source>
      <translation>舌尖放低，最后抬起舌根，收后鼻音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>push your tongue forward as for “ee”, and keep your lips rounded.</source>
      <translation>把舌头像发“衣”那样往前伸，嘴唇保持圆形。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>pull your tongue back as for “oo”, and keep your lips rounded.</source>
      <translation>把舌头像发“乌”那样往后缩，嘴唇保持圆形。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>start on “oh” and close your lips to “oo”, as in “go”. The “oo” comes last.</source>
      <translation>从“哦”开始，再把嘴唇收成“乌”，像“欧”。“乌”在后面。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>start with your lips tight for “oo”, and open them to “aw”. The “oo” comes first.</source>
      <translation>先收紧嘴唇发“乌”，再张开，像“窝”。“乌”在前面。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>round your lips tightly from the start, with your tongue as for “ee”.</source>
      <translation>一开始就把嘴唇拢圆收紧，舌位和“衣”一样。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>spread your lips as in a smile. Don't round them.</source>
      <translation>把嘴唇像微笑那样展开，不要拢圆。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>begin with a quick “ee”, then {rest}</source>
      <translation>先发一个短促的“衣”，接着{rest}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>begin with a quick “oo”, then {rest}</source>
      <translation>先发一个短促的“乌”，接着{rest}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>begin with a quick “ee” through rounded lips, then {rest}</source>
      <translation>先拢圆嘴唇发一个短促的“迂”，接着{rest}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>let the vowel sound through your nose as you curl your tongue up.</source>
      <translation>一边卷舌，一边让元音带上鼻音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>go from the vowel straight to a curled tongue, with no air through your nose.</source>
      <translation>发完元音直接卷舌，不要带鼻音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>Start straight on the vowel, with no consonant before it.</source>
      <translation>请直接从元音开始，前面不要加辅音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_advice.py" />
      <source>For {sound}, {how}</source>
      <translation>发 {sound} 时，{how}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Southern and Taiwan accents may say z, c and s for zh, ch and sh, and l for r, and swap n with l, f with h, in with ing, and en with eng.</source>
      <translation>南方和台湾口音可以把 zh、ch、sh 读成 z、c、s，把 r 读成 l，也可以不分 n 和 l、f 和 h、in 和 ing、en 和 eng。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Standard Mandarin</source>
      <translation>标准普通话</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Accept regional accents</source>
      <translation>接受地方口音</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Off: judge tones only</source>
      <translation>关闭：只评判声调</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>A sound not said clearly</source>
      <translation>声母或韵母不清楚</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>{sound} left out</source>
      <translation>漏了 {sound}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>{sound} added</source>
      <translation>多了 {sound}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>{expected} said as {heard}</source>
      <translation>{expected}读成了{heard}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>not a clear {expected}</source>
      <translation>{expected} 读得不清楚</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>heard {heard}, not {expected}</source>
      <translation>应读 {expected}，听到的是 {heard}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>heard {syllable}</source>
      <translation>听到 {syllable}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>sounds</source>
      <translation>声韵</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Sounds: right.</source>
      <translation>声韵：正确。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Sounds: too close to call.</source>
      <translation>声韵：难以判断。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/sound_wording.py" />
      <source>Sounds: {heard}.</source>
      <translation>声韵：{heard}。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/tips.py" />
      <source>Your voice came back up. Before another syllable, a third tone just stays low.</source>
      <translation>声音又升上去了。后面还有音节时，第三声只要保持在低处（半三声）。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/tips.py" />
      <source>Your voice sank before it rose. Start in the middle and climb straight away.</source>
      <translation>声音先往下沉了才升。请从嗓音的中间开始，直接往上扬。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/tips.py" />
      <source>It started high. Start lower, in the middle of your voice, so there is room to rise.</source>
      <translation>起音偏高。请从嗓音的中间开始，留出上扬的余地。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/tips.py" />
      <source>It fell only a little. Start high and let it drop further, as in a firm “No!”</source>
      <translation>降幅偏小。请从高处开始，多降一些，像坚决地说“不！”</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/tips.py" />
      <source>It was heavy for a neutral tone. Make it shorter and lighter.</source>
      <translation>轻声读得偏重。请再短一些、轻一些。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/tips.py" />
      <source>The syllables came one at a time. Run this one into the next, and join the others too.</source>
      <translation>读成一字一顿了。请把这个音节和下一个连起来，其余的也要连贯。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wei.py" />
      <source>For Mandarin, --method paper needs hmmlearn. Install a C++ compiler, then run “pip install hmmlearn” in Pitchline's environment. The standalone application has it already.</source>
      <translation>对普通话使用 --method paper 需要 hmmlearn。请先安装 C++ 编译器，再在 Pitchline 的环境中运行“pip install hmmlearn”。独立应用程序已自带。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>neutral tone</source>
      <translation>轻声</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>tone {tone}</source>
      <translation>第 {tone} 声</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>neutral</source>
      <translation>轻声</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>high, level</source>
      <translation>高平</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>rising</source>
      <translation>上升</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>low</source>
      <translation>低</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>falling</source>
      <translation>下降</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>short, light</source>
      <translation>又短又轻</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>{tone} ({shape})</source>
      <translation>{tone}（{shape}）</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>written {number}</source>
      <translation>本调 {number} 声</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>not heard</source>
      <translation>没听到</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>tone right</source>
      <translation>声调正确</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>unclear</source>
      <translation>不清楚</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>heard neutral</source>
      <translation>听到轻声</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>heard {number}</source>
      <translation>听到 {number} 声</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>The tone is right.</source>
      <translation>声调正确。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Right.</source>
      <translation>正确。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Too close to call. Say it again, and aim for {expected}.</source>
      <translation>难以判断。请再读一遍，目标是{expected}。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>That was not a clear {expected}.</source>
      <translation>这不是清楚的{expected}。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Expected {expected}, heard {heard}.</source>
      <translation>应读{expected}，听到的是{heard}。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>A syllable left out</source>
      <translation>漏读音节</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>{expected} not said clearly</source>
      <translation>{expected}不清楚</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Tip: {tip}</source>
      <translation>建议：{tip}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Tip for {syllables}: {tip}</source>
      <translation>对 {syllables} 的建议：{tip}</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Right tone, wrong sound</source>
      <translation>声调正确，声韵有误</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Right tones, wrong sounds</source>
      <translation>声调全对，多处声韵有误</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Right tones, one wrong sound</source>
      <translation>声调全对，一处声韵有误</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Right tone</source>
      <translation>声调正确</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Right</source>
      <translation>正确</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>All tones right</source>
      <translation>声调全对</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Not quite</source>
      <translation>还差一点</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>Not sure</source>
      <translation>不确定</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/judging/wording.py" />
      <source>{right} of {total} tones right</source>
      <translation>{total} 个声调对了 {right} 个</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/model.py" />
      <source>That voice's recordings are no longer there. Add its folder again.</source>
      <translation>这个声音的录音已经不在了。请重新添加它的文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/model.py" />
      <source>No voice here has this text, so its melody is hummed.</source>
      <translation>这里没有这段文本的语音，所以只哼出旋律。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/model.py" />
      <source>Synthetic voice: {name}. Don't copy its “{syllables}”, which Pitchline itself marks wrong.</source>
      <translation>合成语音：{name}。请不要模仿其中的“{syllables}”，Pitchline 自己也判它为错。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/model.py" />
      <source>A text of over {limit} syllables gets no synthetic voice. Divide it.</source>
      <translation>超过 {limit} 个音节的文本无法合成语音。请把它分开。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/speakers.py" />
      <source>{name}, a woman</source>
      <translation>{name}（女声）</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/speakers.py" />
      <source>{name}, a man</source>
      <translation>{name}（男声）</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/voice_download.py" />
      <source>{source} has none of these recordings. Check its address.</source>
      <translation>{source} 上没有这些录音。请检查地址。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/voice_download.py" />
      <source>{source} sent something that is not a recording. If this network asks you to sign in, do that and try again.</source>
      <translation>{source} 返回的不是录音。如果当前网络需要登录，请登录后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/voices.py" />
      <source>Yue Tan (Shtooka project, CC BY-SA)</source>
      <translation>Yue Tan（Shtooka 项目，CC BY-SA）</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/voices.py" />
      <source>Chen Wang (audio-cmn, CC BY-SA)</source>
      <translation>Chen Wang（audio-cmn，CC BY-SA）</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/speaking/voices.py" />
      <source>Recordings in “{folder}”</source>
      <translation>“{folder}”中的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/characters.py" />
      <source>This character has more than one reading here, and each counts as right.</source>
      <translation>这个字在这里有不止一种读法，每一种都算对。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/lexicon.py" />
      <source>The dictionary has no reading for “{character}”. Write it in pinyin.</source>
      <translation>词典里没有“{character}”的读音。请用拼音写出来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/neutral.py" />
      <source>This syllable may be light (neutral) or keep its full tone.</source>
      <translation>这个音节可以读轻声，也可以读本调。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/neutral.py" />
      <source>The second half of a doubled verb is light (neutral).</source>
      <translation>重叠动词的后一半读轻声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/neutral.py" />
      <source>In speech, the second half of a doubled adjective may take the first tone.</source>
      <translation>在口语中，重叠形容词的后一半可以读第一声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/notation.py" />
      <source>“{word}” is not pinyin. Write characters, pinyin with tone marks or the numbers 1 to 5 (nǐ hǎo, ni3 hao3), or zhuyin.</source>
      <translation>“{word}”不是拼音。请写汉字、带声调符号或数字 1 至 5 的拼音（nǐ hǎo、ni3 hao3），或注音符号。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/notation.py" />
      <source>“{word}” is not zhuyin. Check its letters and tone marks.</source>
      <translation>“{word}”不是有效的注音。请检查符号和声调。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/numerals.py" />
      <source>“{number}” can be read in several ways. Write it in characters.</source>
      <translation>“{number}”有多种读法。请用汉字写出来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>The text is over {limit} characters long. Divide it into shorter ones.</source>
      <translation>文本超过了 {limit} 个字符。请分成几段。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>“{symbol}” can't be read as Mandarin. Write it in characters or pinyin.</source>
      <translation>“{symbol}”无法按普通话读出。请用汉字或拼音写出来。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>There is nothing to say in this text. Write characters, pinyin or zhuyin.</source>
      <translation>这段文本里没有可读的内容。请写汉字、拼音或注音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>“{word}” is not pinyin with tones. Write characters, or pinyin such as nǐ hǎo or ni3 hao3.</source>
      <translation>“{word}”不是带声调的拼音。请写汉字，或 nǐ hǎo、ni3 hao3 这样的拼音。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>The reading of “{text}” must be in pinyin or zhuyin.</source>
      <translation>“{text}”的读音必须用拼音或注音来写。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>The reading “{reading}” does not fit “{text}”: it needs one syllable for each character.</source>
      <translation>读音“{reading}”与“{text}”不符：每个汉字需要对应一个音节。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>“{text}” has {count} syllables. Give the accepted tones, from 1 to 5, for each of them.</source>
      <translation>“{text}”有 {count} 个音节。请为每个音节给出可接受的声调（1 至 5）。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/reader.py" />
      <source>The pack's author gives this tone.</source>
      <translation>这个声调由课程包的作者指定。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/sandhi.py" />
      <source>Written 3, said 2, because a third tone follows.</source>
      <translation>本调是第三声，因为后面也是第三声，所以读第二声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/sandhi.py" />
      <source>Written 3, said 2 or 3: it depends on how you group the third tones.</source>
      <translation>本调是第三声，读第二声或第三声都可以，取决于这几个第三声怎样分组。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/word_alone.py" />
      <source>Alone it keeps its third tone. In the sentence it rises, because a third tone follows.</source>
      <translation>单念时仍读第三声。在句子里因为后面也是第三声，所以读第二声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>一 is light (neutral) between the halves of a doubled verb.</source>
      <translation>“一”夹在重叠动词中间时读轻声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>Written 1, said 2, because a fourth tone follows 一.</source>
      <translation>“一”本调是第一声，在第四声前读第二声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>Written 1, said 4, because a first, second or third tone follows 一.</source>
      <translation>“一”本调是第一声，在第一、二、三声前读第四声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>一 keeps its first tone in a name or a date, and changes when it counts. Both fit here.</source>
      <translation>“一”在名称和日期中读第一声，表示数量时要变调。这里两种都可以。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>不 is light (neutral) in the middle of a question like 好不好.</source>
      <translation>“不”在“好不好”这样的问句中间读轻声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>不 is usually light (neutral) between a verb and its result.</source>
      <translation>“不”在动词和补语之间通常读轻声。</translation>
    </message>
    <message>
      <location filename="../../tutor/mandarin/text/yi_bu.py" />
      <source>Written 4, said 2, because a fourth tone follows 不.</source>
      <translation>“不”本调是第四声，在第四声前读第二声。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>There is no text. Type what is to be said.</source>
      <translation>没有文本。请输入要说的内容。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>{source} has no items yet.</source>
      <translation>{source} 还没有练习项。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>{source}: “sounds” is only for Mandarin. Delete that line.</source>
      <translation>{source}：“sounds”只适用于普通话。请删除这一行。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>{place}: {problem}</source>
      <translation>{place}：{problem}</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/check.py" />
      <source>A sentence has {count} templates. Record or synthesise more: {advised} are advised.</source>
      <translation>有一个句子只有 {count} 个模板。请再录制或合成一些：建议至少 {advised} 个。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/contents.py" />
      <source>The recording {file} of “{text}” is missing from “{title}”. Put it back, or remove it from the item.</source>
      <translation>“{title}”中缺少“{text}”的录音 {file}。请把文件放回去，或从练习项中移除它。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>the title</source>
      <translation>标题</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>the strictness</source>
      <translation>严格程度</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>how sounds are judged</source>
      <translation>声韵的评判方式</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>the lessons’ titles, explanations or order</source>
      <translation>各课的标题、讲解或顺序</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>the author, licence or credits</source>
      <translation>作者、许可协议或致谢</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>Items added ({count}): {examples}</source>
      <translation>新增 {count} 项：{examples}</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>Items removed ({count}): {examples}</source>
      <translation>删除 {count} 项：{examples}</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>Items changed ({count}): {examples}</source>
      <translation>修改 {count} 项：{examples}</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>Items unchanged: {count}.</source>
      <translation>未变 {count} 项。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/editions.py" />
      <source>Also changed: {what}.</source>
      <translation>另有改动：{what}。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/folder.py" />
      <source>{path} is not a pack. Choose a .pitchpack file, or a folder with a pack.toml.</source>
      <translation>{path} 不是课程包。请选择 .pitchpack 文件，或含有 pack.toml 的文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/folder.py" />
      <source>{path} already holds a pack. Choose another folder.</source>
      <translation>{path} 里已经有一个课程包。请另选一个文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/decoding.py" />
      <source>{path} is not a text file that Pitchline can read. Save it as CSV UTF-8 or XLSX.</source>
      <translation>{path} 不是 Pitchline 能读取的文本文件。请另存为 CSV UTF-8 或 XLSX。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/preview.py" />
      <source>There is nothing to import. Give the words or sentences a column headed “text”.</source>
      <translation>没有可导入的内容。请把词语或句子放在标题为“text”的一列里。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/preview.py" />
      <source>The reading “{reading}” was set aside: {reason}</source>
      <translation>读音“{reading}”未被采用：{reason}</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/preview.py" />
      <source>{path} holds no recordings. Name each after what it says, such as ma1.wav.</source>
      <translation>{path} 里没有录音。请按所读的内容给文件命名，例如 ma1.wav。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/recording_list.py" />
      <source>{path} needs a column headed “path” and one headed “text”. Add that header row.</source>
      <translation>{path} 需要标题为“path”和“text”的两列。请加上这一行标题。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/recording_list.py" />
      <source>{path} lists no recordings. Add a row for each.</source>
      <translation>{path} 没有列出任何录音。请为每段录音加一行。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/tables.py" />
      <source>{path} is damaged, or is not an Excel workbook. Save it again as XLSX or CSV.</source>
      <translation>{path} 已损坏，或不是 Excel 工作簿。请重新保存为 XLSX 或 CSV。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/importing/tables.py" />
      <source>{source} has more than {limit} rows. Split it into parts.</source>
      <translation>{source} 超过了 {limit} 行。请分成几份。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/installing.py" />
      <source>That edition of “{title}” is no longer kept, or was restored already.</source>
      <translation>“{title}”的那个版本已不再保留，或已经恢复。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/library.py" />
      <source>“{title}” was not installed or made here, so it stays.</source>
      <translation>“{title}”不是在这里安装或创建的，不能移除。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/library.py" />
      <source>{path} holds no pack.toml. Ask for the pack to be exported.</source>
      <translation>{path} 里没有 pack.toml。请让对方导出课程包。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source}, lesson {lesson}, item {item} (“{text}”)</source>
      <translation>{source}，第 {lesson} 课第 {item} 项（“{text}”）</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} is not UTF-8. Save it again as UTF-8.</source>
      <translation>{source} 不是 UTF-8 编码。请重新保存为 UTF-8。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} is not valid TOML: {reason}. Check the quote marks and brackets there.</source>
      <translation>{source} 不是有效的 TOML：{reason}。请检查该处的引号和括号。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source} has more than {limit} items, the most that a pack holds. Split it into parts.</source>
      <translation>{source} 超过了课程包 {limit} 项的上限。请分成几份。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source}: write format = {format}.</source>
      <translation>{source}：请写上 format = {format}。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{source}, lesson {lesson}</source>
      <translation>{source}，第 {lesson} 课</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: tones are 1 to 4, and 5 for the neutral tone.</source>
      <translation>{place}：声调是 1 至 4，轻声是 5。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: weights are numbers from 0 up, and not all 0.</source>
      <translation>{place}：权重必须是不小于 0 的数，且不能全为 0。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: boundaries are [start, end] pairs in seconds, in rising order.</source>
      <translation>{place}：边界是以秒为单位的 [起点, 终点]，并须按时间先后排列。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: “{key}” must be a list. Give its heading double brackets.</source>
      <translation>{place}：“{key}”必须是列表。请给它的标题加上双层方括号。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: “{key}” is not a setting here. Use one of: {known}.</source>
      <translation>{place}：这里没有“{key}”这项设置。可用的有：{known}。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/manifest.py" />
      <source>{place}: {reason}. Correct that setting; the pack format page has an example of each.</source>
      <translation>{place}：{reason}。请修改这项设置；课程包格式文档里有每一项的示例。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>“{syllable}” was not heard in this recording.</source>
      <translation>这段录音里没有听到“{syllable}”。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>“{syllable}” does not sound like tone {tone}. Record it again, or change the tones.</source>
      <translation>“{syllable}”听起来不像第 {tone} 声。请重新录制，或修改声调。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>“{text}” was not heard in this recording.</source>
      <translation>这段录音里没有听到“{text}”。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/measuring.py" />
      <source>The boundaries set by hand no longer fit the text or the sound. Set them again.</source>
      <translation>手动设置的边界与文本或声音不再相符。请重新设置。</translation>
    </message>
    <message>
      <location filename="../../tutor/packs/outline.py" />
      <source>{characters} can be read in more than one way. Choose the reading.</source>
      <translation>{characters} 有不止一种读法。请选择读音。</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/ear_training.py" />
      <source>The bundled readings are missing or damaged. Install Pitchline again.</source>
      <translation>自带的示范录音缺失或已损坏。请重新安装 Pitchline。</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>the phrase command before “{name}”</source>
      <translation>“{name}”之前的短语指令</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>the accent command on “{name}”</source>
      <translation>“{name}”上的重音指令</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>the early command of “{name}”</source>
      <translation>“{name}”的前段指令</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>the late command of “{name}”</source>
      <translation>“{name}”的后段指令</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>Model</source>
      <translation>示范</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>{whose}: {what} lowers the voice by up to {size} semitones.</source>
      <translation>{whose}：{what}使声音最多降低 {size} 个半音。</translation>
    </message>
    <message>
      <location filename="../../tutor/practice/pushes.py" />
      <source>{whose}: {what} raises the voice by up to {size} semitones.</source>
      <translation>{whose}：{what}使声音最多升高 {size} 个半音。</translation>
    </message>
    <message>
      <location filename="../../tutor/processes/worker.py" />
      <source>The analysis stopped twice in a row. Close other programs to free memory, and try again.</source>
      <translation>分析连续中断了两次。请关闭其他程序以释放内存，然后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/sound.py" />
      <source>Voice: {name}.</source>
      <translation>发音人：{name}。</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/synthesiser_file.py" />
      <source>This text needs the synthesiser, which is not on this computer yet ({size} MB). Add --download, or --voices with a mirror or a folder.</source>
      <translation>这段文本需要语音合成器（{size} MB），本机上还没有。请加上 --download，或用 --voices 指定镜像或文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/synthesiser_file.py" />
      <source>{folder} has no intact {name}. Copy it there from {url}, or choose another folder.</source>
      <translation>{folder} 里没有完好的 {name}。请从 {url} 下载后放进去，或另选一个文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/verdicts.py" />
      <source>right</source>
      <translation>正确</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/verdicts.py" />
      <source>wrong</source>
      <translation>错误</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/verdicts.py" />
      <source>unsure</source>
      <translation>不确定</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/verdicts.py" />
      <source>Lenient</source>
      <translation>宽松</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/verdicts.py" />
      <source>Standard</source>
      <translation>标准</translation>
    </message>
    <message>
      <location filename="../../tutor/speech/verdicts.py" />
      <source>Strict</source>
      <translation>严格</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Homework</source>
      <translation>作业</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Manage</source>
      <translation>管理</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Grade this homework again</source>
      <translation>重新批改这次作业</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Delete this homework…</source>
      <translation>删除这次作业…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Rename the class…</source>
      <translation>重命名班级…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Delete the class…</source>
      <translation>删除班级…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Roster…</source>
      <translation>名单…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>New class…</source>
      <translation>新建班级…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>My class</source>
      <translation>我的班级</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>New class</source>
      <translation>新建班级</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Type the class’s name.</source>
      <translation>请输入班级名称。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Delete “{name}”, with its recordings and your marks? This can't be undone.</source>
      <translation>要删除“{name}”及其录音和你的批改吗？此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_bar.py" />
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>Students by items</source>
      <translation>学生与练习项对照表</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>✓ right   ✗ wrong   ? to check   – missing   ✎ your verdict   ↺ earlier takes.   Click a take to hear it, or a name to comment.</source>
      <translation>✓ 正确   ✗ 错误   ? 待核对   – 缺交   ✎ 你的评判   ↺ 有较早的录音。   点击录音可收听，点击姓名可写评语。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>Leave out the items that nobody handed in ({count})</source>
      <translation>略过没有人提交的练习项（{count} 项）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>Mean</source>
      <translation>平均</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>“{level}” agrees best with your verdicts.</source>
      <translation>“{level}”与你的评判最一致。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>Use “{level}”</source>
      <translation>改用“{level}”</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>Comment for {name}</source>
      <translation>给 {name} 的评语</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/class_table.py" />
      <source>It stands at the top of this student’s report.</source>
      <translation>评语会显示在这名学生报告的开头。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Spreadsheet…</source>
      <translation>电子表格…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>A report for each student…</source>
      <translation>每名学生的报告…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>A folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Files…</source>
      <translation>文件…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Classes</source>
      <translation>班级</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Grade hand-ins and phone recordings. Everything stays on this computer.</source>
      <translation>批改作业文件和手机录音。所有内容都只留在这台电脑上。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Add homework</source>
      <translation>添加作业</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Opening the files…</source>
      <translation>正在打开文件…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Grading…</source>
      <translation>正在批改…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Saved to {path}</source>
      <translation>已保存到 {path}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Reports saved in {path}: {count}.</source>
      <translation>已在 {path} 保存 {count} 份报告。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Writing reports…</source>
      <translation>正在生成报告…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Students practise a pack that you exported, choose “Hand in” and send you one file. Phone recordings work too: name each after the student and the item, or let one recording hold the whole list.</source>
      <translation>学生练习你导出的课程包，点“交作业”，再把一个文件发给你。手机录音也可以：用学生姓名和练习项给文件命名，或把整张词表录在一段里。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Drop a folder of hand-ins or recordings here</source>
      <translation>把存放作业文件或录音的文件夹拖到这里</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Takes graded: {count}.</source>
      <translation>已批改 {count} 段录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>{news} Problems: {count}.</source>
      <translation>{news}有 {count} 个问题。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Show them</source>
      <translation>查看</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Choose a folder of hand-ins or recordings</source>
      <translation>选择存放作业文件或录音的文件夹</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Hand-ins and recordings</source>
      <translation>作业文件和录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/classes_page.py" />
      <source>Choose a folder for the reports</source>
      <translation>选择保存报告的文件夹</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/findings.py" />
      <source>Takes to check</source>
      <translation>待核对的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/findings.py" />
      <source>Commonest errors</source>
      <translation>最常见的错误</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/findings.py" />
      <source>To check ({count})</source>
      <translation>待核对（{count}）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/findings.py" />
      <source>Students: {count}</source>
      <translation>学生：{count} 名</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Your best take of each item is chosen. The file holds only your name and these recordings.</source>
      <translation>已为每一项选好你最好的一次录音。文件里只有你的姓名和这些录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Hand in “{title}”</source>
      <translation>提交“{title}”的作业</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Save the file…</source>
      <translation>保存文件…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Lesson</source>
      <translation>课</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>All lessons</source>
      <translation>全部课程</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Your name</source>
      <translation>你的姓名</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>As your teacher knows it</source>
      <translation>老师认得的名字</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Me</source>
      <translation>我</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Items to hand in</source>
      <translation>要提交的练习项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Take</source>
      <translation>录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>The take to hand in</source>
      <translation>要提交的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Listen</source>
      <translation>试听</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>For this item</source>
      <translation>这一项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>There is nothing to hand in yet. Practise the pack first.</source>
      <translation>还没有可提交的内容。请先练习这个课程包。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Your settings are more lenient on sounds than this pack, so your teacher may see mistakes in takes that are ticked here.</source>
      <translation>你对声韵的设置比这个课程包宽松，所以这里打了勾的录音，老师那边仍可能显示有错。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Type your name, so that your teacher knows whose work this is.</source>
      <translation>请输入姓名，好让老师知道这是谁的作业。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Pitchline hand-in</source>
      <translation>Pitchline 作业文件</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Saved to {path}. Send this file to your teacher.</source>
      <translation>已保存到 {path}。请把这个文件发给老师。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Left out</source>
      <translation>已略过</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Not recorded yet</source>
      <translation>还没有录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>Leave it out</source>
      <translation>略过</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>{count} of {total} items</source>
      <translation>{count} 项，共 {total} 项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/hand_in_dialog.py" />
      <source>wrong sounds</source>
      <translation>声韵有误</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Files that need a look come first. Select one or several to change the student or the item.</source>
      <translation>需要核对的文件排在前面。选中一个或多个文件，即可更改学生或练习项。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Check the matches</source>
      <translation>核对匹配结果</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Grade</source>
      <translation>批改</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Pack</source>
      <translation>课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Files and their matches</source>
      <translation>文件及其匹配结果</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Matching…</source>
      <translation>正在匹配…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>The whole list, in one recording</source>
      <translation>整张词表，录在一段里</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>All of “{lesson}”, in one recording</source>
      <translation>“{lesson}”全课，录在一段里</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>A new student…</source>
      <translation>新学生…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>{count} takes</source>
      <translation>{count} 段录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>A list of {count}</source>
      <translation>含 {count} 项的词表</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>A later file has the same student and item. Both are kept.</source>
      <translation>后面有一个文件对应同一名学生的同一项。两个都会保留。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>A new student</source>
      <translation>新学生</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Type the student’s name.</source>
      <translation>请输入学生的姓名。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/match_dialog.py" />
      <source>Students: {students} · Takes: {takes} · Guesses: {guesses} · Files left out: {left}</source>
      <translation>学生：{students} · 录音：{takes} · 推测：{guesses} · 略过的文件：{left}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>With a roster, files find their students by name or number, and the table shows who is missing.</source>
      <translation>有了名单，文件就能按姓名或学号对应到学生，表格也会显示谁没有交。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Type or paste names…</source>
      <translation>输入或粘贴姓名…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>From a spreadsheet…</source>
      <translation>从电子表格导入…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Rosters</source>
      <translation>名单</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Roster</source>
      <translation>名单</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Added: {added}. Already listed: {known}. Give two students of one name a number each.</source>
      <translation>已添加 {added} 名，{known} 名已在名单中。同名的学生请各给一个学号。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>One student on each line, with their number if they have one.</source>
      <translation>每行一名学生，有学号的请一并写上。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Add students</source>
      <translation>添加学生</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/roster_dialog.py" />
      <source>Remove {name} from the class, with their recordings and your marks? This can't be undone.</source>
      <translation>要把 {name} 连同其录音和你的批改一起移出班级吗？此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_cells.py" />
      <source>This was graded without checking sounds. Turn them on in the pack’s details if they are off, and grade this homework again.</source>
      <translation>批改时没有检查声韵。如果课程包信息里关闭了声韵评判，请先打开，再重新批改这次作业。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_cells.py" />
      <source>Sounds were checked in {count} of {total} takes.</source>
      <translation>{total} 段录音中有 {count} 段检查了声韵。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_cells.py" />
      <source>Earlier takes: {count}</source>
      <translation>较早的录音：{count} 段</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Previous take</source>
      <translation>上一段录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Next take</source>
      <translation>下一段录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Takes of this item</source>
      <translation>这一项的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Comment on this take</source>
      <translation>这段录音的评语</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>A comment for the report</source>
      <translation>写进报告的评语</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>This comment is from an earlier take.</source>
      <translation>这条评语针对较早的录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Confirm and go on</source>
      <translation>确认并继续</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Use as a template</source>
      <translation>用作模板</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Adds this reading’s measurements to the pack, without the voice or the name.</source>
      <translation>把这次朗读的测量数据加入课程包，不含声音和姓名。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Remove this take</source>
      <translation>移除这段录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Your verdict</source>
      <translation>你的评判</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Take {number} of {count}</source>
      <translation>第 {number} 段，共 {count} 段</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>{take} (counts)</source>
      <translation>{take}（计入）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Pitchline left this one open. Give your own verdict first.</source>
      <translation>Pitchline 对这一项不确定。请先给出你的评判。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Measuring the reading…</source>
      <translation>正在测量朗读…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Sentences that gained a template: {count}. Export the pack again to share them.</source>
      <translation>有 {count} 个句子增加了模板。重新导出课程包即可分享。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/take_review.py" />
      <source>Remove this take from the class? The file that it came from stays.</source>
      <translation>要从班级中移除这段录音吗？原文件会保留。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/verdict_panel.py" />
      <source>Pitchline’s is beside the buttons.</source>
      <translation>按钮旁边是 Pitchline 的评判。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/verdict_panel.py" />
      <source>Pitchline: {verdict}</source>
      <translation>Pitchline：{verdict}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/verdict_panel.py" />
      <source>Tone: {verdict}</source>
      <translation>声调：{verdict}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/verdict_panel.py" />
      <source>Your score</source>
      <translation>你的评分</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/classes/verdict_panel.py" />
      <source>Use Pitchline’s</source>
      <translation>采用 Pitchline 的</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/boundary_plot.py" />
      <source>Contour of the model reading. Up and Down choose a boundary; Left and Right move it.</source>
      <translation>示范朗读的音高曲线。用上下方向键选择边界，用左右方向键移动它。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/document.py" />
      <source>Another program changed this pack while you were editing. Its version is kept as {path}.</source>
      <translation>你编辑期间，另一个程序修改了这个课程包。它的版本已保存为 {path}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Pack title</source>
      <translation>课程包标题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Packs</source>
      <translation>课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Details…</source>
      <translation>详细信息…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Preview as a learner</source>
      <translation>以学习者身份预览</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Add an item</source>
      <translation>添加练习项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Add a lesson</source>
      <translation>添加一课</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Move up (Alt+Up)</source>
      <translation>上移 (Alt+↑)</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Move down (Alt+Down)</source>
      <translation>下移 (Alt+↓)</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Next to check</source>
      <translation>下一处待核对</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Select the item that was read, and drop the recording again.</source>
      <translation>请先选中所读的练习项，再把录音拖进来。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Importing…</source>
      <translation>正在导入…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Add an item first.</source>
      <translation>请先添加一个练习项。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Preview as a learner. Nothing is saved.</source>
      <translation>以学习者身份预览，不会保存任何内容。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Items: {count}</source>
      <translation>共 {count} 项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Saved</source>
      <translation>已保存</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Save again</source>
      <translation>重新保存</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Every text can be graded, and no reading is in doubt.</source>
      <translation>所有文本都可以评判，读音也没有疑问。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Recordings that could not be read: {count}.</source>
      <translation>有 {count} 段录音无法读取。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Pack details</source>
      <translation>课程包信息</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Learners see the author and the licence.</source>
      <translation>学习者会看到作者和许可协议。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Author</source>
      <translation>作者</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Licence</source>
      <translation>许可协议</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Sounds (initials and finals)</source>
      <translation>声韵（声母和韵母）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>This item can't be graded. Correct or delete it, then export.</source>
      <translation>这一项无法评判。请修改或删除后再导出。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/editor.py" />
      <source>Wait for the work in progress to finish, or cancel it.</source>
      <translation>请等当前的任务完成，或取消它。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Import “{name}”</source>
      <translation>导入“{name}”</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Import pasted text</source>
      <translation>导入粘贴的文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>This is what will be added. You can edit all of it afterwards.</source>
      <translation>将要添加以下内容，之后都可以再编辑。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Pinyin</source>
      <translation>拼音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Items to import</source>
      <translation>要导入的练习项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Remarks</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Items: {count} · Rows left out: {left}</source>
      <translation>练习项：{count} · 略过的行：{left}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>✗ Left out: {reason}</source>
      <translation>✗ 已略过：{reason}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/import_dialog.py" />
      <source>Model readings: {count}</source>
      <translation>示范朗读：{count} 段</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>Installing {name}…</source>
      <translation>正在安装 {name}…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>“{title}” is installed. The other pack of its id or title stays.</source>
      <translation>已安装“{title}”。标识或标题相同的另一个课程包仍然保留。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>The new edition of “{title}” is installed.</source>
      <translation>已安装“{title}”的新版本。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>The other edition of “{title}” is back in use.</source>
      <translation>已恢复“{title}”的另一个版本。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>“{title}” is here already.</source>
      <translation>“{title}”已经在这台电脑上了。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>“{title}” is installed.</source>
      <translation>已安装“{title}”。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>A new edition of “{title}”</source>
      <translation>“{title}”的新版本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>If you replace the installed edition, it is kept, and you can go back to it.</source>
      <translation>替换后，已安装的版本仍会保留，可以恢复。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>This looks like a different pack from “{title}”</source>
      <translation>这个课程包和“{title}”似乎不是同一个</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>It has the same id or title, but few of the same items. Replacing would change this:</source>
      <translation>它们的标识或标题相同，但相同的项很少。替换会带来以下改动：</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>Another edition of your own “{title}”</source>
      <translation>你自己的“{title}”的另一个版本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>Yours is never replaced. This one differs from it as follows:</source>
      <translation>你自己的课程包不会被替换。这个版本有以下不同：</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>Keep both</source>
      <translation>两个都保留</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/installer.py" />
      <source>Your progress and your review stay as they are.</source>
      <translation>你的进度和复习保持不变。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/outline_view.py" />
      <source>Lessons and items</source>
      <translation>各课及练习项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/outline_view.py" />
      <source>Lesson {number}</source>
      <translation>第 {number} 课</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Words, one on each line; cells copied from a spreadsheet; or English paragraphs.</source>
      <translation>每行一个词语、从电子表格复制的单元格，或英文段落。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Paste text</source>
      <translation>粘贴文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>A spreadsheet or text file…</source>
      <translation>电子表格或文本文件…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Word lists and texts</source>
      <translation>词表和文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Pasted text…</source>
      <translation>粘贴的文本…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>A folder of recordings…</source>
      <translation>录音文件夹…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Choose a folder of recordings</source>
      <translation>选择存放录音的文件夹</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Saved to {path}. Send this file to your students; they drop it on Pitchline’s window.</source>
      <translation>已保存到 {path}。请把这个文件发给学生，他们把它拖到 Pitchline 窗口里即可。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/pack_actions.py" />
      <source>Pitchline pack</source>
      <translation>Pitchline 课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>First items</source>
      <translation>开头几项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Items</source>
      <translation>项数</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Restore an edition</source>
      <translation>恢复其他版本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>An empty pack</source>
      <translation>空白课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Drop a word list, a text or a folder of recordings here, or start from:</source>
      <translation>把词表、文本或录音文件夹拖到这里，或从下面开始：</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Make a pack</source>
      <translation>制作课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Install a pack…</source>
      <translation>安装课程包…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Lessons to practise and to share. One file carries all that a student needs.</source>
      <translation>用来练习和分享的课程。一个文件就包含学生需要的全部内容。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>New pack</source>
      <translation>新课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Edit a copy</source>
      <translation>编辑副本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Yours</source>
      <translation>自建</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Built in</source>
      <translation>内置</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Installed</source>
      <translation>已安装</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>{title} (copy)</source>
      <translation>{title}（副本）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Copying…</source>
      <translation>正在复制…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Remove “{title}” and its recordings? This can't be undone. Learners’ progress stays.</source>
      <translation>要移除“{title}”及其录音吗？此操作无法撤销。学习者的进度会保留。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Its earlier editions are removed too.</source>
      <translation>它以前的版本也会一并删除。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/packs_page.py" />
      <source>Installed on {day} at {time}. Items: {count}</source>
      <translation>安装于 {day} {time}，共 {count} 项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Model readings</source>
      <translation>示范朗读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Find the boundaries again</source>
      <translation>重新查找边界</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Play this reading</source>
      <translation>播放这段朗读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Name the speaker</source>
      <translation>填写发音人</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Remove this reading</source>
      <translation>移除这段朗读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Add a file…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Recordings</source>
      <translation>录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Record the item, or drop recordings here. Without one, learners hear an installed voice.</source>
      <translation>录制这一项，或把录音拖到这里。没有录音时，学习者会听到已安装的声音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Record the text, or drop recordings here. Each is a model to listen to, and a template.</source>
      <translation>录制这段文本，或把录音拖到这里。每段录音既是可听的示范，也是模板。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Listening…</source>
      <translation>正在听…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>The item’s text changed meanwhile, so the reading was not added.</source>
      <translation>这一项的文本刚才有改动，因此没有添加这段朗读。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Drag a boundary that is wrong. Click between two to listen.</source>
      <translation>边界不对可以拖动。点击两条边界之间可以试听。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>✓ It agrees with the text. {hint}</source>
      <translation>✓ 与文本相符。{hint}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Learners see this name as the credit for the reading.</source>
      <translation>学习者会看到这个名字，作为这段朗读的署名。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>synthetic</source>
      <translation>合成</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/readings_panel.py" />
      <source>Reading {number} of {total}</source>
      <translation>第 {number} 段朗读，共 {total} 段</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Characters, pinyin or zhuyin</source>
      <translation>汉字、拼音或注音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>A sentence or a passage</source>
      <translation>一个句子或一篇短文</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Reading</source>
      <translation>读音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>A note for learners</source>
      <translation>给学习者的提示</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Lesson title</source>
      <translation>本课标题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Explanation</source>
      <translation>讲解</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>What learners read before they begin</source>
      <translation>学习者开始前会读到的内容</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Templates</source>
      <translation>模板</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Add an item, or drop a word list or a text here.</source>
      <translation>添加一个练习项，或把词表或文本拖到这里。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>The pinyin fills itself in</source>
      <translation>拼音会自动填写</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/row_form.py" />
      <source>Keep as shown</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/syllable_chips.py" />
      <source>say {tones}</source>
      <translation>读 {tones}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/syllable_chips.py" />
      <source>Choose its reading, or the tones to accept.</source>
      <translation>选择它的读音，或可接受的声调。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/syllable_chips.py" />
      <source>Read it as {pinyin}</source>
      <translation>读作 {pinyin}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/syllable_chips.py" />
      <source>Accept {tone}</source>
      <translation>接受{tone}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/syllable_chips.py" />
      <source>Go back to the usual tones</source>
      <translation>恢复通常的声调</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/synthesis.py" />
      <source>The synthetic templates are ready.</source>
      <translation>合成模板已就绪。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/synthesis.py" />
      <source>Synthesising text {number} of {total}…</source>
      <translation>正在合成第 {number} 段文本，共 {total} 段…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Sentences and their templates</source>
      <translation>句子及其模板</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Synthesise templates</source>
      <translation>合成模板</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Synthesise for every text that has none</source>
      <translation>为所有还没有模板的文本合成</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Make the weights equal</source>
      <translation>使权重相等</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Remove students’ templates…</source>
      <translation>移除学生的模板…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Remove synthetic templates…</source>
      <translation>移除合成的模板…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Weight of the selected sentence</source>
      <translation>所选句子的权重</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Learners are compared with good readings; {count} or more for each sentence is advised. Yours count, and so do students’ takes that you pick under Classes.</source>
      <translation>学习者的朗读会与好的朗读比较，建议每句至少有 {count} 个模板。你的朗读算在内，你在“班级”里挑选的学生录音也算。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>From people: {human}. Synthetic: {synthetic}.</source>
      <translation>真人：{human}。合成：{synthetic}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>{count}, too few</source>
      <translation>{count}，太少</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/editor/templates_panel.py" />
      <source>Remove these templates from this text? This can't be undone.</source>
      <translation>要从这段文本中移除这些模板吗？此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/asking.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/asking.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/jobs.py" />
      <source>A file couldn't be read or written: {reason}. Check the folder and the free disk space.</source>
      <translation>无法读取或写入文件：{reason}。请检查文件夹和磁盘剩余空间。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/jobs.py" />
      <source>Something unexpected went wrong. Try again; the details are in the log file.</source>
      <translation>发生了意外错误。请重试；详情见日志文件。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/tone_buttons.py" />
      <source>1 high</source>
      <translation>1 高平</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/tone_buttons.py" />
      <source>2 rising</source>
      <translation>2 上升</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/tone_buttons.py" />
      <source>3 low</source>
      <translation>3 低</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/tone_buttons.py" />
      <source>4 falling</source>
      <translation>4 下降</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/tone_buttons.py" />
      <source>5 neutral</source>
      <translation>5 轻声</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/widgets.py" />
      <source>Mandarin</source>
      <translation>普通话</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/widgets.py" />
      <source>English</source>
      <translation>英语</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/kit/widgets.py" />
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Text to practise</source>
      <translation>要练习的文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Practise</source>
      <translation>练习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Detect the language</source>
      <translation>自动识别语言</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Type or paste Mandarin (characters, pinyin or zhuyin) or English. Each line becomes something to say.</source>
      <translation>输入或粘贴中文（汉字、拼音或注音）或英文。每一行是一个练习项。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Practise anything</source>
      <translation>自由练习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>That is over {limit} characters. Paste a part of it.</source>
      <translation>超过了 {limit} 个字符。请只粘贴一部分。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/anything.py" />
      <source>Line {line}: {problem}</source>
      <translation>第 {line} 行：{problem}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/choices.py" />
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/choices.py" />
      <source>Interface language</source>
      <translation>界面语言</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>graded again</source>
      <translation>已重新评分</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>score {score:.0f}</source>
      <translation>{score:.0f} 分</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>tones right: {right}, wrong: {wrong}</source>
      <translation>声调对 {right} 个，错 {wrong} 个</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>sounds wrong: {count}</source>
      <translation>声韵错 {count} 个</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Items said more than once</source>
      <translation>练过不止一次的项目</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Say an item twice or more, and you can compare your takes here.</source>
      <translation>同一项练过两次以上，就可以在这里对比你的录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>First take</source>
      <translation>第一次</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/comparison.py" />
      <source>Latest take</source>
      <translation>最近一次</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>The four tones, in your voice</source>
      <translation>用你的嗓音认识四声</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Each tone is a melody on five levels, from the bottom of your own voice to its top.</source>
      <translation>每个声调都是五度上的一段旋律，1 度是你嗓音的最低处，5 度是最高处。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Hear the four tones</source>
      <translation>听四个声调</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>The same syllable means mother when it is high and level, hemp when it rises, horse when it is low, and to scold when it falls.</source>
      <translation>同一个音节，又高又平是“妈”，往上扬是“麻”，压低是“马”，往下降是“骂”。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>1. Listen</source>
      <translation>1. 先听一听</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Record</source>
      <translation>录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Hear them in my range</source>
      <translation>用我的音域听</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Talk for {seconds} seconds in any language, in your everyday voice. Say what you did today, or read this aloud.</source>
      <translation>请用平常的嗓音说 {seconds} 秒，哪种语言都可以。可以说说今天做了什么，也可以把这段话读出来。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>2. Say anything</source>
      <translation>2. 随便说几句</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>M plays the tones. Space records. Esc closes this.</source>
      <translation>按 M 播放声调，按空格键录音，按 Esc 关闭。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>M plays the tones. Space skips this and starts your first take.</source>
      <translation>按 M 播放声调。按空格键可跳过，直接开始第一次录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Hummed by Pitchline, at your pitch.</source>
      <translation>由 Pitchline 按你的音高哼出。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>Start practising</source>
      <translation>开始练习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>That sounded like someone else, so Pitchline did not learn the voice from it.</source>
      <translation>这听起来像是别人的声音，所以 Pitchline 没有从中学习你的声音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>This is my voice</source>
      <translation>这是我的声音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/demonstration.py" />
      <source>This is your scale. Your first tone belongs near {high} Hz, at the top of your everyday voice, and your third tone sinks to the bottom, near {low} Hz.</source>
      <translation>这就是你的音域。你的第一声应在 {high} Hz 左右，即平常嗓音的最高处；第三声要降到最低处，约 {low} Hz。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>✓ Right: {answer}</source>
      <translation>✓ 答对了：{answer}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>✗ It was {answer}</source>
      <translation>✗ 正确答案是 {answer}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>First syllable</source>
      <translation>第一个音节</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>Second syllable</source>
      <translation>第二个音节</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>Which tone was that?</source>
      <translation>刚才是第几声？</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>Which two tones were those?</source>
      <translation>刚才是哪两个声调？</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>Which word was that?</source>
      <translation>刚才是哪个词？</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_quizzes.py" />
      <source>not {word}: {meaning}</source>
      <translation>不是 {word}：{meaning}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Tones: single syllables</source>
      <translation>声调：单音节</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Tones: pairs</source>
      <translation>声调：双音节</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Sounds: minimal pairs</source>
      <translation>声韵：最小对立</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>What to listen to</source>
      <translation>听什么</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Press Start, listen, and choose the tone.</source>
      <translation>点“开始”，听完后选出声调。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Hear it again (R)</source>
      <translation>再听一遍 (R)</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Compare with my answer (C)</source>
      <translation>与我的答案对比 (C)</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Listen, then click an answer or press its number. What you miss comes back more often.</source>
      <translation>听完后点击答案，或按对应的数字键。答错的会更常出现。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Ear training</source>
      <translation>听辨</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Listen…</source>
      <translation>请听…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Next</source>
      <translation>下一个</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>No installed voice says these sounds clearly enough to ask about them.</source>
      <translation>已安装的声音都没有把这些音读得足够清楚，无法出题。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Tones: {right} of {asked} right</source>
      <translation>声调：{asked} 题对了 {right} 题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>Sounds: {right} of {asked} right</source>
      <translation>声韵：{asked} 题对了 {right} 题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/ear_training.py" />
      <source>First what you chose, then what was said.</source>
      <translation>先播放你选的，再播放正确的。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/entries.py" />
      <source>Your own text</source>
      <translation>你自己的文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Pitchline grades Mandarin tones and sounds, and English melody and rhythm. It works offline, and your voice stays on this computer.</source>
      <translation>Pitchline 评判普通话的声调、声母和韵母，以及英语的语调和节奏。它可以离线使用，你的声音只保存在这台电脑上。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Welcome to Pitchline</source>
      <translation>欢迎使用 Pitchline</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Speak, and see the melody of your voice drawn over a good example.</source>
      <translation>开口说话，就能看到你的音高曲线叠在示范之上。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>I am a teacher</source>
      <translation>我是老师</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Mandarin tones</source>
      <translation>普通话声调</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>English intonation</source>
      <translation>英语语调</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>1. What would you like to practise?</source>
      <translation>1. 你想练习什么？</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Test: say “hello”</source>
      <translation>试一试：说“你好”</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>2. Check your microphone</source>
      <translation>2. 检查麦克风</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/first_start.py" />
      <source>Pitchline can hear you.</source>
      <translation>Pitchline 能听到你的声音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>tone {tone} alone</source>
      <translation>单念第 {tone} 声</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>{tone}–neutral</source>
      <translation>{tone}–轻声</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>alone</source>
      <translation>单念</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>+ neutral</source>
      <translation>+ 轻声</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/heat_map.py" />
      <source>{pair}: {right} of {total} right</source>
      <translation>{pair}：{total} 次对了 {right} 次</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Add a learner…</source>
      <translation>添加学习者…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Another learner has this name.</source>
      <translation>已有学习者使用这个名字。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Add a learner</source>
      <translation>添加学习者</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Rename the learner</source>
      <translation>重命名学习者</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Delete the learner “{name}”, with all their takes, recordings and progress? They go from Pitchline's backups too. This can't be undone.</source>
      <translation>删除学习者“{name}”及其全部练习、录音和进度？Pitchline 的备份中也会一并删除。此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Export my data</source>
      <translation>导出我的数据</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/learners.py" />
      <source>Exporting: {done} of {total} recordings</source>
      <translation>正在导出录音：{done}/{total}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Items of the lesson</source>
      <translation>本课的练习项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Practise anything…</source>
      <translation>自由练习…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Hand in…</source>
      <translation>交作业…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Tones in my voice…</source>
      <translation>用我的嗓音听四声…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Back to practice</source>
      <translation>返回练习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>{right} of {total} said right</source>
      <translation>{total} 项中读对 {right} 项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>Last lesson: {tally}.</source>
      <translation>上一课：{tally}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/lessons.py" />
      <source>That was the last one: {tally}.</source>
      <translation>已经是最后一项了：{tally}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Over time</source>
      <translation>趋势</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>First and latest take</source>
      <translation>第一次与最近一次</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Last {count} days</source>
      <translation>最近 {count} 天</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>All time</source>
      <translation>全部时间</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Period</source>
      <translation>时间范围</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Doubtful verdicts and takes that you disputed are not counted.</source>
      <translation>不确定的评判和你提出异议的录音不计在内。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Progress day by day</source>
      <translation>每日进度</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>How often both tones were right. The row is the first tone. Choose a square to practise it.</source>
      <translation>两个声调都读对的比例。每一行是第一个声调。点击方格即可练习。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Tone pairs</source>
      <translation>声调组合</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>The four parts, on average</source>
      <translation>四个方面的平均分</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>The line breaks where an update changed how Pitchline grades, so a step there is not a change in you. The other figures count only the takes since then.</source>
      <translation>曲线断开处是更新改变了 Pitchline 的评分方式，那里的升降不代表你的水平有变化。其他数字只统计此后的录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Days in a row</source>
      <translation>连续练习天数</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Tones right, in all takes</source>
      <translation>声调正确率（全部录音）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Average score, in all takes</source>
      <translation>平均分（全部录音）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>On unaided first attempts</source>
      <translation>无提示的首次尝试</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Unaided: try Check mode</source>
      <translation>无提示成绩：试试自测模式</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Tones right</source>
      <translation>声调正确率</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Scores</source>
      <translation>得分</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>■ Solid: unaided first attempts, in Check mode.  ● Dashed: all takes.</source>
      <translation>■ 实线：自测模式下无提示的首次尝试。  ● 虚线：全部录音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/progress.py" />
      <source>Nothing here yet. Say a few items under Practise, and your line begins.</source>
      <translation>还没有记录。到“练习”里读几项，这里就会出现你的曲线。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Start the review</source>
      <translation>开始复习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Hands-free</source>
      <translation>自动跟读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Check myself</source>
      <translation>自测一下</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>With the model and the live line, at your own pace.</source>
      <translation>有示范和实时曲线，节奏由你掌握。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Listen, speak, see, next: no keys to press.</source>
      <translation>听、说、看结果、下一项，无需按键。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>No model and no live line. Your first attempts count as unaided.</source>
      <translation>没有示范和实时曲线。首次尝试记为无提示成绩。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Today's items</source>
      <translation>今天的复习内容</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Remove from review</source>
      <translation>移出复习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Review</source>
      <translation>复习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Items come back just before you would forget them, and mistakes until they are right.</source>
      <translation>练过的内容会在你快忘记时再出现，读错的会一直出现到读对为止。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Go on with the lessons</source>
      <translation>继续学习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Nothing to review</source>
      <translation>没有要复习的内容</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>End the review</source>
      <translation>结束复习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>{count} to review</source>
      <translation>{count} 项待复习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>wrong tone</source>
      <translation>声调有误</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>to put right</source>
      <translation>待纠正</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>due</source>
      <translation>该复习了</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>weak tone pair</source>
      <translation>薄弱的声调组合</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>They come in rounds of {count}, the most urgent first.</source>
      <translation>每轮 {count} 项，最需要复习的排在前面。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Leaning toward the tones that you find hardest: {pairs}.</source>
      <translation>侧重你最容易读错的声调：{pairs}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>Say a few items under Practise, and they will come back here.</source>
      <translation>到“练习”里读几项，它们以后会出现在这里。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/review.py" />
      <source>You are done for today. The next review is on {day}.</source>
      <translation>今天的复习完成了。下次复习是 {day}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/scale_plot.py" />
      <source>your speech</source>
      <translation>你的语音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/scale_plot.py" />
      <source>{hertz} Hz</source>
      <translation>{hertz} Hz</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pitchline doesn't know your voice yet. It learns it from your takes.</source>
      <translation>Pitchline 还不熟悉你的嗓音，它会从你的录音中学习。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Your voice centres on {hertz} Hz. Pitchline refines this with each take.</source>
      <translation>你的嗓音以 {hertz} Hz 为中心。每录一次，Pitchline 都会估计得更准。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Model voices</source>
      <translation>示范声音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pitchline {version} is free software under the GNU GPL, version 3 or later.</source>
      <translation>Pitchline {version} 是自由软件，采用 GNU GPL 第 3 版或更新版本的许可。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Each learner has their own voice profile, strictness and progress.</source>
      <translation>每名学习者都有自己的嗓音档案、严格程度和进度。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Forget my voice</source>
      <translation>清除嗓音档案</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Learner: {name}</source>
      <translation>学习者：{name}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Calibrate my voice…</source>
      <translation>校准我的嗓音…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>As the pack says</source>
      <translation>按课程包的设置</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Strictness for tones</source>
      <translation>声调评判的严格程度</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Lenient marks only clear mistakes. Strict accepts only tones that leave no doubt.</source>
      <translation>“宽松”只指出明显的错误，“严格”只接受毫无疑问的声调。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Play the model when I choose an item</source>
      <translation>选中练习项时播放示范</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Practice</source>
      <translation>练习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Simplified (汉语)</source>
      <translation>简体（汉语）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Traditional (漢語)</source>
      <translation>繁体（漢語）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pinyin (mā)</source>
      <translation>拼音（mā）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Zhuyin (ㄇㄚ)</source>
      <translation>注音（ㄇㄚ）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Display</source>
      <translation>显示</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Characters</source>
      <translation>汉字</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Pronunciation</source>
      <translation>注音方式</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>{size} MB</source>
      <translation>{size} MB</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Keep no recordings</source>
      <translation>不保留录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Disk budget for recordings</source>
      <translation>录音可占用的磁盘空间</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Share of the budget in use</source>
      <translation>已用空间的比例</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Your data</source>
      <translation>你的数据</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Open the folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>Delete this learner…</source>
      <translation>删除这名学习者…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>All learners' recordings take {used:.1f} MB. Past the budget the oldest are deleted, sparing each item's first and latest take for as long as possible. Progress is always kept.</source>
      <translation>所有学习者的录音共占 {used:.1f} MB。超出上限时会先删除最旧的录音，并尽量保留每一项的第一次和最近一次。进度始终保留。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/settings.py" />
      <source>This deletes {size:.1f} MB of the oldest recordings, for all learners on this computer.</source>
      <translation>这会删除 {size:.1f} MB 最旧的录音，涉及这台电脑上的所有学习者。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/sounds_card.py" />
      <source>Right in {right} of {total} syllables. Choose a mistake to practise it.</source>
      <translation>{total} 个音节对了 {right} 个。点击一种错误即可练习。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/sounds_card.py" />
      <source>Right in {right} of {total} syllables.</source>
      <translation>{total} 个音节对了 {right} 个。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/sounds_card.py" />
      <source>{number} of {total}</source>
      <translation>{number} / {total}</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/syllable_table.py" />
      <source>Find a syllable</source>
      <translation>查找音节</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/syllable_table.py" />
      <source>Practise these</source>
      <translation>练习这几个</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/syllable_table.py" />
      <source>Syllables</source>
      <translation>音节表</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/syllable_table.py" />
      <source>Click a syllable to hear its four tones, or press 1 to 4. Not every tone is a word.</source>
      <translation>点击音节可听它的四个声调，也可以按 1 至 4。并非每个声调都有对应的字。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/syllable_table.py" />
      <source>Syllables, with initials across and finals down</source>
      <translation>音节表，横排是声母，竖排是韵母</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/trend.py" />
      <source>Grading changed</source>
      <translation>评分方式已更改</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Installed Mandarin voices, in the order in which they are tried</source>
      <translation>已安装的普通话声音，按使用的先后排列</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Use first</source>
      <translation>优先使用</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Pack to download recordings for</source>
      <translation>要下载录音的课程包</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Download progress</source>
      <translation>下载进度</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Address of a mirror (optional)</source>
      <translation>镜像地址（可选）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Get it…</source>
      <translation>获取…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Add a folder…</source>
      <translation>添加文件夹…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>For people's voices, download a pack's words from audio-cmn, a free collection on GitHub. Nothing of yours is sent.</source>
      <translation>想听真人发音，可以从 GitHub 上的免费录音集 audio-cmn 下载课程包里的词语。不会发送你的任何数据。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>No recordings were found there. Name each file by what it says: ma1.mp3 or 你好.wav.</source>
      <translation>那里没有找到录音。请按所读的内容给文件命名，例如 ma1.mp3 或 你好.wav。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>All syllables, for the chart</source>
      <translation>全部音节（用于音节表）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>The synthesiser is here, so texts of your own get a voice too.</source>
      <translation>语音合成器已就绪，你自己的文本也有示范语音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Texts of your own need the synthesiser: {megabytes} MB.</source>
      <translation>你自己的文本需要语音合成器：{megabytes} MB。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>{name}: {count} recordings</source>
      <translation>{name}：{count} 段录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>{name} (synthetic)</source>
      <translation>{name}，合成语音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>{folder}: no recordings found</source>
      <translation>{folder}：没有找到录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Stopped. What has arrived is kept, and Download carries on from there.</source>
      <translation>已停止。已下载的部分会保留，再点“下载”即可继续。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/learn/voices.py" />
      <source>Done: {count} recordings for this pack are here.</source>
      <translation>完成：这个课程包的 {count} 段录音已就绪。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Only the first recording was opened. To grade many at once, drop them on Classes.</source>
      <translation>只打开了第一段录音。要一次评判多段，请把它们拖到“班级”页面。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Deleting…</source>
      <translation>正在删除…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Your takes are saved now.</source>
      <translation>你的录音已经保存好了。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Your latest work could not be saved. Quit and lose it?</source>
      <translation>最近的内容未能保存。要放弃并退出吗？</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/main_window.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sidebar.py" />
      <source>To review today: {count}</source>
      <translation>今天有 {count} 项待复习</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/microphone.py" />
      <source>The microphone “{name}” went away. Reconnect it or choose another, then record again.</source>
      <translation>麦克风“{name}”已断开。请重新连接或另选一个，然后再录。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/microphone_widgets.py" />
      <source>Microphone level</source>
      <translation>麦克风音量</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/microphone_widgets.py" />
      <source>Microphone</source>
      <translation>麦克风</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/microphone_widgets.py" />
      <source>Default microphone</source>
      <translation>默认麦克风</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/microphone_widgets.py" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/microphone_widgets.py" />
      <source>No voice was heard. Move closer to the microphone and try again.</source>
      <translation>没有听到声音。请离麦克风近一些再试。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/recording.py" />
      <source>The computer was too busy, and some sound was lost. Close other programs and try again.</source>
      <translation>电脑太忙，丢失了一部分声音。请关闭其他程序后重试。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>The synthesiser, Kokoro, reads any Mandarin or English text in a synthetic voice. It takes {megabytes} MB and is fetched once. Your texts stay on this computer.</source>
      <translation>语音合成器 Kokoro 能用合成语音朗读任何普通话或英语文本。它有 {megabytes} MB，只需获取一次。你的文本只留在本机。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Get a voice for any text</source>
      <translation>为任意文本获取语音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Get it</source>
      <translation>获取</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Download from its hub, Hugging Face</source>
      <translation>从其发布站 Hugging Face 下载</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Download from a mirror of it</source>
      <translation>从镜像下载</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Copy from a folder</source>
      <translation>从文件夹复制</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>The mirror’s address</source>
      <translation>镜像地址</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>The folder with the synthesiser</source>
      <translation>存放语音合成器的文件夹</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Give the mirror’s address or the folder.</source>
      <translation>请填写镜像地址或文件夹。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/sound/synthesiser.py" />
      <source>Getting {megabytes} MB…</source>
      <translation>正在获取 {megabytes} MB…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/commands_plot.py" />
      <source>Fujisaki plot</source>
      <translation>藤崎模型图</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/commands_plot.py" />
      <source>Solid commands are yours, and dashed ones the model's.</source>
      <translation>实线是你的指令，虚线是示范的指令。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/commands_plot.py" />
      <source>raise</source>
      <translation>抬高</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/commands_plot.py" />
      <source>lower</source>
      <translation>压低</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/drills.py" />
      <source>Say a missed word alone. Click its syllable to choose it, or Shift-click only to hear it.</source>
      <translation>把没读对的词单独练一练。点击它的音节即可选中；按住 Shift 点击则只播放。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/drills.py" />
      <source>Drill a word (D)</source>
      <translation>单练一个词（D）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/drills.py" />
      <source>Syllables. Enter drills a missed one, and plays any other. Shift+Enter always plays.</source>
      <translation>音节。按回车键可单练没读对的音节，或播放其他音节。按 Shift+回车键总是播放。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/drills.py" />
      <source>That word was right alone. Now say the whole sentence again.</source>
      <translation>这个词单独读对了。现在请把整句再读一遍。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/drills.py" />
      <source>You are drilling one word of “{text}”. Say it right, or press Esc, to go back.</source>
      <translation>正在单练“{text}”里的一个词。读对后即可返回，也可按 Esc 返回。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/feedback.py" />
      <source>Time left</source>
      <translation>剩余时间</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/feedback.py" />
      <source>Result and advice</source>
      <translation>结果与建议</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/feedback.py" />
      <source>Press M to hear the model first.</source>
      <translation>可以先按 M 键听示范。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/feedback.py" />
      <source>{percent}% read</source>
      <translation>已读 {percent}%</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>Pitch range</source>
      <translation>音域</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>How far your voice moved, in semitones. The dashed mark is the model's range.</source>
      <translation>你的音高变化幅度，以半音计。虚线标出的是示范的幅度。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>{range} semitones</source>
      <translation>{range} 个半音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>Range</source>
      <translation>音域</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>semitones</source>
      <translation>半音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>{score} out of 100</source>
      <translation>{score} 分（满分 100）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>Whether your voice rises and falls as good readers' voices do</source>
      <translation>你的语调升降是否和读得好的人一样</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>Whether the right words and syllables stand out</source>
      <translation>该突出的单词和音节是否突出</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>Whether strong words are long and weak words short</source>
      <translation>重读的词是否够长，弱读的词是否够短</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/gauges.py" />
      <source>Whether you read on without stumbles and extra pauses</source>
      <translation>是否读得连贯，没有磕绊和多余的停顿</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Previous item</source>
      <translation>上一项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Next item</source>
      <translation>下一项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Practise: listen and speak at your own pace</source>
      <translation>练习：按自己的节奏听和说</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Hands-free: listen, speak, see, next, with no keys</source>
      <translation>自动跟读：听、说、看结果、下一项，无需按键</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Check</source>
      <translation>自测</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Check: no model and no live line until you have spoken</source>
      <translation>自测：说完之前没有示范，也没有实时曲线</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>More options</source>
      <translation>更多选项</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Back to the sentence</source>
      <translation>返回整句</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Back to the passage</source>
      <translation>返回全文</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Tones and sounds are graded.</source>
      <translation>评判声调、声母和韵母。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Tones and sounds are graded. Regional accents pass.</source>
      <translation>评判声调、声母和韵母，接受地方口音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Tones are graded, not vowels or consonants.</source>
      <translation>只评判声调，不评判元音和辅音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/header.py" />
      <source>Melody and rhythm are graded, not vowels or consonants.</source>
      <translation>只评判语调和节奏，不评判元音和辅音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Follow the dashed line. Natives mostly keep to the band, but a right tone can leave it.</source>
      <translation>请跟着虚线。母语者大多在色带之内，但正确的声调也可能超出色带。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>How high your voice is, word by word. This text has no model readings to compare with.</source>
      <translation>每个单词的音高。这段文本没有可供对比的示范朗读。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>The dashed line is one good reading. Most of the others lie in the band.</source>
      <translation>虚线是一次好的朗读，其他朗读大多在色带之内。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>The dashed line is one good reading.</source>
      <translation>虚线是一次好的朗读。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Each syllable has an early and a late push, up or down. Point at one to see what it does.</source>
      <translation>每个音节有前、后两次推动，或向上或向下。把指针移上去，可以看到它的作用。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>An arrow starts a phrase, and a step lifts a word. Point at one to see what it does.</source>
      <translation>箭头开启一个短语，台阶抬高一个词。把指针移上去，可以看到它的作用。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Your voice is the solid line, and the model is the dashed one.</source>
      <translation>实线是你的声音，虚线是示范。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Height is within each speaker's own range. A hatched column is a pause of yours, and a bar at the foot joins the syllables of a word.</source>
      <translation>高低以各人自己的音域为准。斜线柱是你的停顿，底部的横条连起同一个词的音节。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Earlier</source>
      <translation>之前</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Natives</source>
      <translation>母语者</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/legend.py" />
      <source>Others</source>
      <translation>其他朗读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Open a recording…</source>
      <translation>打开录音…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Export the plots as PNG…</source>
      <translation>将图导出为 PNG…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Export the take for Praat…</source>
      <translation>导出录音供 Praat 使用…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Traditional characters</source>
      <translation>繁体字</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Zhuyin in place of pinyin</source>
      <translation>用注音代替拼音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Show pauses and stresses before reading</source>
      <translation>朗读前标出停顿和重音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Show my last few takes</source>
      <translation>显示我最近几次的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Play the model when an item opens</source>
      <translation>打开练习项时播放示范</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Replace {names} too?</source>
      <translation>同时替换 {names} 吗？</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Open a recording</source>
      <translation>打开录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Export the plots</source>
      <translation>导出图</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/options.py" />
      <source>Export the take for Praat</source>
      <translation>导出录音供 Praat 使用</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pacing.py" />
      <source>Recording starts in {seconds} s, or on Space.</source>
      <translation>{seconds} 秒后开始录音，也可按空格键开始。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pacing.py" />
      <source>Paused. Press Space to go on.</source>
      <translation>已暂停。按空格键继续。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>I disagree</source>
      <translation>我有异议</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>Keep this verdict out of your review and progress</source>
      <translation>不把这次评判计入复习和进度</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>Saved {names}.</source>
      <translation>已保存 {names}。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>Analysing…</source>
      <translation>正在分析…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>Recording starts when the sound ends. Esc stops the sound.</source>
      <translation>播放结束后开始录音。按 Esc 可停止播放。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>Pitchline will learn this voice in place of the earlier one.</source>
      <translation>Pitchline 将改为学习这个声音，不再使用之前的声音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/page.py" />
      <source>Noted. This take won't count in your review.</source>
      <translation>好的，这次录音不会计入复习。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Not read</source>
      <translation>未读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Probably misread</source>
      <translation>可能读错了</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Said twice</source>
      <translation>读了两遍</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Don't pause after this word</source>
      <translation>这个词后面不要停顿</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Pause after this word</source>
      <translation>在这个词后面停顿</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Stress this word</source>
      <translation>重读这个词</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Stress this word less</source>
      <translation>这个词读轻一些</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Let your voice rise here</source>
      <translation>这里用升调</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Let your voice fall here</source>
      <translation>这里用降调</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>Say this word more quickly</source>
      <translation>这个词读快一些</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>The text. Up and Down choose a sentence, and Enter plays it.</source>
      <translation>文本。用上下方向键选择句子，按回车键播放。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/passage.py" />
      <source>The score of this sentence</source>
      <translation>这一句的得分</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pitch_plot.py" />
      <source>You paused here for {seconds} s.</source>
      <translation>你在这里停顿了 {seconds} 秒。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pitch_plot.py" />
      <source>The model pauses here for {seconds} s.</source>
      <translation>示范在这里停顿 {seconds} 秒。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pitch_plot.py" />
      <source>high</source>
      <translation>高</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pitch_plot.py" />
      <source>mid</source>
      <translation>中</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/pitch_plot.py" />
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/plots.py" />
      <source>Scroll the plots</source>
      <translation>滚动图表</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/plots.py" />
      <source>Fujisaki commands</source>
      <translation>藤崎模型指令</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/plots.py" />
      <source>The model and your line appear once you have spoken.</source>
      <translation>说完之后会显示示范和你的曲线。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/plots.py" />
      <source>Hide the Fujisaki plot</source>
      <translation>收起藤崎模型图</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/plots.py" />
      <source>Show the Fujisaki plot</source>
      <translation>展开藤崎模型图</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Mine</source>
      <translation>我的</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Play the model of this sentence</source>
      <translation>播放这一句的示范</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Play my reading of this sentence</source>
      <translation>播放我读的这一句</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Retry this sentence</source>
      <translation>再读这一句</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Good readers stress the bold words, pause at | and rise ↗ or fall ↘ at the end.</source>
      <translation>读得好的人会重读粗体的词，在 | 处停顿，句末用升调 ↗ 或降调 ↘。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Press Space and read</source>
      <translation>按空格键，开始朗读</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>This sentence was not read, so it has no score.</source>
      <translation>这一句没有读，所以没有分数。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>No single word is at fault. Say it again, and work on the shortest bar.</source>
      <translation>问题不在某一个词上。请再读一遍，重点练习得分最低的一项。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/reading_view.py" />
      <source>Nothing to point out in this sentence.</source>
      <translation>这一句没有需要指出的问题。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/syllable_strip.py" />
      <source>Syllables. Press Enter to hear one.</source>
      <translation>音节。按回车键可听其中一个。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/take_view.py" />
      <source>No speech heard</source>
      <translation>没有听到说话声</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/take_view.py" />
      <source>Too noisy to judge</source>
      <translation>太吵了，无法评判</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/take_view.py" />
      <source>That wasn't this text</source>
      <translation>读的不是这段文本</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/take_view.py" />
      <source>Not graded</source>
      <translation>未评判</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/tone_view.py" />
      <source>Press Space and say it</source>
      <translation>按空格键，然后读出来</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/tone_view.py" />
      <source>{syllable} is right by its shape, though your line runs above the band.</source>
      <translation>{syllable} 的调形是对的，只是你的曲线高于色带。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/tone_view.py" />
      <source>{syllable} is right by its shape, though your line runs below the band.</source>
      <translation>{syllable} 的调形是对的，只是你的曲线低于色带。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Press Space and speak: the take stops by itself. Or hold Space while you speak.</source>
      <translation>按空格键后开始说，录音会自动停止。也可以按住空格键说话。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Play the model</source>
      <translation>播放示范</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>My take</source>
      <translation>我的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Play my take</source>
      <translation>播放我的录音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Corrected</source>
      <translation>纠正后</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Play my own voice, corrected</source>
      <translation>播放纠正后的我的声音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>All three</source>
      <translation>连续对比</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Play the model, my take and the correction in turn</source>
      <translation>依次播放示范、我的录音和纠正后的声音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Slow</source>
      <translation>慢速</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Play slowly, at the same pitch</source>
      <translation>慢速播放，音高不变</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Get a voice ({megabytes} MB)…</source>
      <translation>获取语音（{megabytes} MB）…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Other voice</source>
      <translation>换个声音</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Stop  (Space)</source>
      <translation>停止（空格）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Record  (Space)</source>
      <translation>录音（空格）</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>No voice here has this text.</source>
      <translation>这里没有这段文本的语音。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/take/transport.py" />
      <source>Making a synthetic voice for this text…</source>
      <translation>正在为这段文本合成语音…</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/unexpected.py" />
      <source>Something unexpected went wrong. Everything that was saved is safe.</source>
      <translation>发生了意外错误。已保存的内容都没有丢失。</translation>
    </message>
    <message>
      <location filename="../../tutor/ui/unexpected.py" />
      <source>If it happens again, restart Pitchline. The details for a bug report are in {path}.</source>
      <translation>如果再次发生，请重启 Pitchline。反馈问题所需的详情在 {path}。</translation>
    </message>
  </context>
</TS>