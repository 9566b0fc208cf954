import { offerToResume } from '../judges/start-run'
import { runSample } from '../library/sample'
import { bridge } from '../state/engine'
import { attempt } from '../state/notices'
import { refresh } from '../state/query'
import { goBack, navigate } from '../state/route'
import { backUp, newWorkspace, openWorkspace } from '../workspace/commands'

export function listenToHost(): void {
  bridge.listen((event) => {
    if (event.type === 'changed') return refresh()
    if (event.type === 'engine-restarted') {
      refresh()
      return attempt(offerToResume)
    }
    const { command } = event
    if (command === 'back') goBack()
    else if (command === 'new-workspace') attempt(newWorkspace)
    else if (command === 'open-workspace') attempt(openWorkspace)
    else if (command === 'back-up') attempt(backUp)
    else if (command === 'sample') attempt(runSample)
    else navigate(command)
  })
}
