import '../no-eval';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/lists.css';
import '../styles/results.css';
import './players.css';
import { mount } from '../mount';
import { PlayersScreen } from './players-screen';
import { playersBridge, showUpdate } from './players-store';

window.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  if (key.toLowerCase() === 'f') playersBridge.fullScreen('toggle');
  if (key === 'Escape') playersBridge.fullScreen('leave');
});
playersBridge.follow(showUpdate);
mount(<PlayersScreen />);
