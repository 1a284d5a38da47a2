// A sound and a buzz when the game needs this player.

const NOTES = [660, 880]; // hertz
let audio = null;

/** Browsers allow sound only after a touch or a key. */
function prepare() {
  const Context = window.AudioContext || window.webkitAudioContext;
  audio = audio || (Context && new Context());
  if (audio && audio.state !== "running") audio.resume();
}
for (const name of ["click", "keydown"]) document.addEventListener(name, () => isOn() && prepare());

export const isOn = () => localStorage.getItem("chime") !== "off";
export const switchTo = (on) => localStorage.setItem("chime", on ? "on" : "off");

/** At night every phone sounds at every phase. One that sounded alone would tell the room who is awake. */
export function isDue(before, now) {
  if (!before || !now.seat || now.eyes) return false;
  if (now.dark) return now.phase !== before.phase;
  return now.turn && (!before.turn || now.moment !== before.moment);
}

export function ring() {
  if (!isOn() || !audio) return;
  if (navigator.vibrate) navigator.vibrate([120, 60, 120]);
  NOTES.forEach((pitch, place) => {
    const start = audio.currentTime + place * 0.14;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}
