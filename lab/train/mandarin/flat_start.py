"""Label every frame with its acoustic state, starting from even splits.

The network here sees only 130 ms, so it cannot memorise a bad alignment and has to move it.
"""

from itertools import pairwise

import numpy as np
import torch
from torch import nn

from lab.train.mandarin.clips import Clip, for_training
from tutor.mandarin.hearing.aligner import FRAME, Path, align
from tutor.mandarin.hearing.phones import PARTS, SILENCE, STATES, VOICED_INITIALS, states_of
from tutor.mandarin.hearing.spectra import MELS, network_input, power_spectra

CONTEXT = torch.arange(-3, 4)
UNKNOWN = -100


def _even_split(clip: Clip, mel: np.ndarray) -> np.ndarray:
    labels = np.full(len(mel), SILENCE)
    voiced = clip.voicing[::2] > 0.5
    level = mel.max(axis=1)
    loud = np.flatnonzero(level > max(level.max() - 2.2, np.percentile(level, 5) + 0.5 * (len(mel) > 30)))
    if times := clip.row.get("syllable_times"):
        edges = [[round(float(time) / FRAME) for time in span.split("-")] for span in times.split()]
    elif len(clip.pinyin) <= 2 and len(loud):
        cuts = np.linspace(loud[0], loud[-1] + 1, len(clip.pinyin) + 1).astype(int)
        edges = list(pairwise(cuts))
    else:
        return np.full(len(mel), UNKNOWN)
    for pinyin, (start, end) in zip(clip.pinyin, edges, strict=True):
        states = states_of(pinyin[:-1])
        end = min(end, len(labels))
        onset = start
        if len(states) > PARTS:
            onset = start + max(1, (end - start) // 4)
            if len(edges) == 1 and STATES[states[0]] not in VOICED_INITIALS:
                onset = start + max(1, int(voiced[start:end].argmax()))
            labels[start:onset] = states[0]
        if end > onset:
            labels[onset:end] = np.array(states[-PARTS:])[np.arange(end - onset) * PARTS // (end - onset)]
    return labels


def state_paths(clips: list[Clip]) -> dict[str, Path]:
    """By the name of each clip."""
    torch.manual_seed(0)
    corpus = [clip for clip in for_training(clips) if clip.pinyin]
    mels = [network_input(power_spectra(clip.samples, 320))[:, :MELS].copy() for clip in corpus]
    labels = [_even_split(clip, mel) for clip, mel in zip(corpus, mels, strict=True)]
    speakers = np.array([clip.speaker for clip in corpus])
    means = {}
    for speaker in set(speakers):
        frames = np.vstack([mels[index] for index in np.flatnonzero(speakers == speaker)[:200]])
        means[speaker] = frames[frames.max(axis=1) > 0.8].mean(axis=0)
    frames = np.vstack([mel - means[speaker] for mel, speaker in zip(mels, speakers, strict=True)])
    frames = torch.from_numpy(frames).bfloat16()
    trains = np.concatenate(
        [np.full(len(mel), clip.split == "train") for clip, mel in zip(corpus, mels, strict=True)]
    )
    network = nn.Sequential(
        nn.Linear(MELS * len(CONTEXT), 384),
        nn.ReLU(),
        nn.Dropout(0.1),
        nn.Linear(384, 256),
        nn.ReLU(),
        nn.Linear(256, len(STATES)),
    )
    optimiser = torch.optim.AdamW(network.parameters(), 2e-3, fused=True)

    def predict(at: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            return network(frames[(at[:, None] + CONTEXT).clamp(0, len(frames) - 1)].flatten(1)).float()

    for round_number in range(5):
        targets = torch.from_numpy(np.concatenate(labels))
        known = torch.nonzero((targets != UNKNOWN) & torch.from_numpy(trains))[:, 0]
        network.train()
        for at in known[torch.randperm(len(known))].split(1024):
            loss = nn.functional.cross_entropy(predict(at), targets[at], label_smoothing=0.02)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        optimiser.param_groups[0]["lr"] *= 0.7
        prior = np.log((np.bincount(targets[known], minlength=len(STATES)) + 100) / len(known))
        network.eval()
        start, errors, paths = 0, [], {}
        for index, (clip, mel) in enumerate(zip(corpus, mels, strict=True)):
            with torch.no_grad():
                scores = predict(torch.arange(start, start + len(mel))).log_softmax(1).numpy() - 0.7 * prior
            start += len(mel)
            path = align(scores, [pinyin[:-1] for pinyin in clip.pinyin], exact=True)
            labels[index], paths[clip.name] = path.state, path
            if times := clip.row.get("syllable_times"):
                for place, span in enumerate(times.split()):
                    errors.append((path.owner == place).argmax() * FRAME - float(span.split("-")[0]))
        print(
            round_number,
            f"loss {loss:.2f}, onset error",
            np.percentile(errors, [5, 25, 50, 75, 95]).round(3),
            flush=True,
        )
    return paths
