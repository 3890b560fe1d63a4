import './no-eval';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/lists.css';
import './styles/results.css';
import { listenForKeys } from './actions/keyboard';
import { mount } from './mount';
import { App } from './shell/app';
import { connectToMainProcess } from './shell/connection';

listenForKeys();
connectToMainProcess();
mount(<App />);
